// The files in assets/, which web/build/output.js writes.

/** @type {Map<string, Promise<Blob>>} */
const loaded = new Map();

/** In the page. Gives the asset as it is stored, and keeps it for the next worker. @param {string} name */
export function loadAsset(name) {
  const asset = loaded.get(name) ?? new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `assets/${name}.js`;
    script.onload = script.onerror = () => {
      script.remove();
      const text = Reflect.get(script, "asset");
      if (text !== undefined) return resolve(new Blob([text]));
      loaded.delete(name);
      reject(new Error(`assets/${name}.js`));
    };
    document.head.append(script);
  });
  loaded.set(name, asset);
  return asset;
}

/** @param {Blob} asset @returns {Promise<Response>} its contents */
export async function unpack(asset) {
  const letters = atob(await asset.text());
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

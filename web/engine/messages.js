// What the engine says when the browser itself fails.

/** @typedef {import("./protocol.js").Text} Text */

/** @param {string} cause @returns {Text} */
export const cannotStart = (cause) => ({
  en: `gridwit could not start (${cause}). Check the connection, or that the whole folder was unzipped, and use a ` +
    "recent browser.",
  ko: `gridwit을 시작하지 못했습니다(${cause}). 인터넷 연결이나 폴더 전체의 압축을 풀었는지 확인하고, 최신 브라우저를 쓰세요.`,
});

/** @param {string} cause @returns {Text} */
export const browserFailed = (cause) => ({
  en: `This is more than the browser can do (${cause}).`,
  ko: `브라우저가 감당하지 못하는 작업입니다(${cause}).`,
});

/** @type {Text} */
export const processDied = {
  en: "The browser ended the run, most likely because it took too much memory. Look for a queue or a list that " +
    "never stops growing.",
  ko: "브라우저가 실행을 끝냈습니다. 메모리를 너무 많이 쓴 것 같습니다. 끝없이 커지는 큐나 리스트가 없는지 확인하세요.",
};

/** @type {Text} */
export const noResponse = {
  en: "It took too long, and the browser could not interrupt it.",
  ko: "너무 오래 걸렸고, 브라우저가 중간에 멈출 수 없었습니다.",
};

/** @param {number} mebibytes @returns {Text} */
export const tooLarge = (mebibytes) => ({
  en: `This is too large. The limit is ${mebibytes} MiB.`,
  ko: `너무 큽니다. ${mebibytes} MiB까지만 받습니다.`,
});

/** @param {string} language @returns {Text} */
export const noSuchLanguage = (language) => ({
  en: `The page cannot run the language "${language}".`,
  ko: `이 페이지에서는 "${language}" 언어를 실행할 수 없습니다.`,
});

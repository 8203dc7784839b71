// Why a program gets no verdict in the browser.

/** @typedef {{line: number, file: string}} Place */

export class Refusal extends Error {
  /** @param {Place | null} place @param {string} en @param {string} ko */
  constructor(place, en, ko) {
    super(en);
    this.line = place?.line ?? 0;
    this.file = place?.file ?? "";
    this.reason = { en, ko };
  }
}

/** Code that seems not to be Java. @param {Place} place @param {string} detail in javac's words */
export function invalid(place, detail) {
  return new Refusal(
    place,
    `javac will probably refuse this line (${detail})`,
    `javac가 이 줄을 컴파일하지 못할 것 같습니다 (${detail})`,
  );
}

/** Java that is not translated. @param {Place | null} place @param {string} what */
export function unsupported(place, what) {
  return new Refusal(
    place,
    `Java in the browser does not support this: ${what}`,
    `브라우저의 Java는 다음을 지원하지 않습니다: ${what}`,
  );
}

/** A name that is either misspelt or outside the class library. @param {Place} place @param {string} name */
export function unknown(place, name) {
  return new Refusal(
    place,
    `cannot find ${name}, in the program or in the browser's Java library`,
    `프로그램과 브라우저의 Java 라이브러리에서 찾을 수 없습니다: ${name}`,
  );
}

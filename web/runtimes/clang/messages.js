// Why a program in C or C++ cannot be judged in a browser.

/** @typedef {import("../../engine/protocol.js").Text} Text */

/** @param {string} message @returns {Text} */
export const onlyClang = (message) => ({
  en: `The page compiles with clang, which refuses this, though gcc may take it: ${message}`,
  ko: `이 페이지의 컴파일러(clang)는 이 코드를 거부하지만, gcc는 받아들일 수도 있습니다: ${message}`,
});

/** @param {string} name @returns {Text} */
export const missingInclude = (name) => ({
  en: `The header that declares ${name} is not included. Only some compilers take that, so add its #include.`,
  ko: `${name}의 헤더가 포함되지 않았습니다. 컴파일러에 따라 오류가 되니 #include를 추가하세요.`,
});

export const mixedInput = {
  en: "After sync_with_stdio(false), cin and C's input functions must not be mixed: the result depends on the library.",
  ko: "sync_with_stdio(false) 뒤에는 cin과 C 입력 함수를 섞어 쓰면 안 됩니다. 무엇을 읽을지는 라이브러리에 따라 다릅니다.",
};

export const wrongFormat = {
  en: "This format is for a 64-bit number, and the value is not one in a browser. Make the two agree.",
  ko: "64비트 정수용 서식인데, 브라우저에서 이 값은 64비트가 아닙니다. 서식과 값의 타입을 맞추세요.",
};

export const wildIndex = {
  en: "An index here is outside its array, and the result depends on what lies beside it in memory. Mend that first.",
  ko: "이 줄의 인덱스가 배열 범위를 벗어나서, 결과가 메모리에서 그 옆에 무엇이 있는지에 따라 달라집니다. 이것부터 고치세요.",
};

export const missingReturn = {
  en: "This function ends without returning a value. With g++ that often crashes. Add a return, or make it void.",
  ko: "이 함수가 값을 반환하지 않고 끝납니다. g++에서는 흔히 런타임 오류가 납니다. return을 넣거나 void로 바꾸세요.",
};

/** @param {string} what @returns {Text} */
export const undefinedBehaviour = (what) => ({
  en: `The program does something undefined, so its result depends on the compiler: ${what}. Mend that first.`,
  ko: `정의되지 않은 동작이 있어서 결과가 컴파일러에 따라 달라집니다: ${what}. 이것부터 고치세요.`,
});

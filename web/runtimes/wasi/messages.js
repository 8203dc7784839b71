// Why a program in Python, C or C++ cannot be judged in a browser.

/** @typedef {import("../../engine/protocol.js").Text} Text */

export const deepRecursion = {
  en: "The recursion went deeper than a browser allows. It may never end, or it may be fine with a larger stack.",
  ko: "재귀가 브라우저의 한도보다 깊어졌습니다. 끝나지 않는 재귀일 수도 있고, 스택이 더 크면 문제가 없을 수도 있습니다.",
};

export const unclearMemory = {
  en: "The program takes much memory, and a browser cannot tell whether that is within the limit.",
  ko: "프로그램이 메모리를 많이 쓰는데, 제한을 넘는지는 브라우저에서 알 수 없습니다.",
};

export const wideNumber = {
  en: "A size or a machine integer has 32 bits in a browser, and this number needs more.",
  ko: "브라우저에서는 크기와 기계 정수가 32비트인데, 이 수는 그보다 큽니다.",
};

/** @param {string} name @returns {Text} */
export const lacking = (name) => ({
  en: `The program needs ${name}, which the page does not have.`,
  ko: `이 페이지에 없는 기능이 필요합니다: ${name}`,
});

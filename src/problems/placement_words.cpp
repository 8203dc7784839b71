#include "problems/placement_words.hpp"

#include <algorithm>
#include <optional>

#include "base/unicode.hpp"
#include "platform/text.hpp"

namespace gridwit::problems {
namespace {

/// Each list is words with a blank before and after each.
bool is_listed(std::string_view list, std::string_view word) {
  return !word.empty() && list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

constexpr std::string_view baekjoon_names =
    " boj bj baekjoon beakjoon backjoon bakjoon baekjun backjun baek acmicpc 백준 백준문제 ";
constexpr std::string_view other_site_names =
    " swea swexpert swexpertacademy expert programmers programmer programers pgs pgr pgm prg prgms"
    " leetcode leet codetree jungol codeforces codeforce atcoder softeer algospot codeup goorm"
    " hackerrank codility codewars uva poj spoj euler geeksforgeeks inflearn"
    " 프로그래머스 프머 리트코드 릿코드 코드트리 정올 코드포스 소프티어 코드업 이코테 인프런 ";
/// These may also be initials or parts of other words, so they count only as a prefix.
constexpr std::string_view other_site_prefixes = " sw swe pg pro prog lc ltc ct cdt jo jol cf ";

constexpr std::string_view remarks =
    " 번 백준 문제 풀이 코드 정답 오답 실패 성공 틀림 미완 미완성 미해결 해결 복습 다시 재풀이 "
    "수정 참고"
    " 시간초과 메모리초과 시간 메모리 초과 주차 브론즈 실버 골드 플래티넘 ";
constexpr std::string_view surnames =
    " 김 이 박 최 정 강 조 윤 장 임 한 오 서 신 권 황 안 송 전 홍 유 류 고 문 양 손 배 백 허 남 "
    "심 ";

constexpr std::string_view common_titles =
    " 최단경로 최단거리 이진탐색 이분탐색 완전탐색 위상정렬 백트래킹 다익스트라 플로이드 투포인터 "
    "자료구조"
    " 시뮬레이션 알고리즘 최소스패닝트리 우선순위큐 이진트리 트리순회 그래프탐색 분할정복 버블정렬"
    " 소수찾기 소수만들기 큰수만들기 가장큰수 정수삼각형 숫자게임 숫자야구 숫자만들기 네트워크 "
    "거스름돈"
    " 피보나치 피보나치수 최댓값과최솟값 최대공약수와최소공배수 이중우선순위큐 징검다리 "
    "징검다리건너기 "
    "입국심사"
    " 문자열압축 괄호변환 올바른괄호 스킬트리 땅따먹기 모의고사 단어변환 여행경로 구명보트 조이스틱"
    " 하노이의탑 리모컨 팩토리얼 미로탈출 숫자카드 부분집합의합 최소비용 행렬의곱셈 2xn타일링"
    " 3xn타일링 가장긴팰린드롬 줄세우기 등산로 스도쿠 블록게임 보물찾기 예산 배달 방문길이"
    " 자동완성 비밀번호 하노이탑 단어퍼즐 쇠막대기 전화번호목록 시저암호 사칙연산 보물상자 "
    "가위바위보"
    " 최소공배수 토너먼트 부분수열의합 동굴탐험 카드게임 그룹나누기 문자열나누기 피자굽기 직사각형"
    " 햄버거만들기 파스칼의삼각형 주사위게임 거듭제곱 셔틀버스 양과늑대 카드뭉치 정렬하기 ";

std::optional<NameWord::Kind> word_kind_of(char32_t code) {
  using enum NameWord::Kind;
  if (code >= '0' && code <= '9') return digits;
  if (is_hangul_syllable(code) || (code >= 0x1100 && code <= 0x11FF)) return hangul;
  if ((code >= 'a' && code <= 'z') || (code >= 0xC0 && code < 0x2000)) return letters;
  return std::nullopt;
}

/// Empty beyond either end.
std::string_view word_at(const NameWords& words, std::size_t index) {
  return index < words.size() ? std::string_view(words[index].text) : "";
}

bool is_long_number(const NameWords& words, std::size_t index) {
  return word_at(words, index).size() >= 4 && words[index].kind == NameWord::Kind::digits;
}

}  // namespace

NameWords words_of_name(std::string_view name) {
  const std::string folded = case_folded(name);
  NameWords words;
  bool in_word = false;
  for (std::string_view rest = folded; !rest.empty();) {
    const CodePoint point = decode_utf8(rest);
    const std::string_view letter = point.code == U'×' ? "x" : rest.substr(0, point.bytes);
    rest.remove_prefix(point.bytes);
    const auto kind = word_kind_of(point.code);
    const bool after_digits = in_word && words.back().kind == NameWord::Kind::digits;
    if (kind && (!in_word || *kind != words.back().kind)) words.push_back({*kind, ""});
    if (kind) words.back().text += letter;
    // "number" ends its word, as in 14502번연구소; but 번대 is a range of numbers.
    const bool suffix = after_digits && letter == "번" && !rest.starts_with("대");
    in_word = kind && !suffix;
  }
  return words;
}

std::string joined_words(std::span<const NameWord> words) {
  std::string text;
  for (const NameWord& word : words) text += word.text;
  return text;
}

Site site_named(const NameWords& words) {
  bool baekjoon = false;
  bool other = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index].text;
    baekjoon |= is_listed(baekjoon_names, word) || word.ends_with("boj");
    other |= is_listed(other_site_names, word) || word.ends_with("swea") ||
             word.starts_with("프로그래머스") ||
             (is_listed(other_site_prefixes, word) &&
              (words.size() == 1 || is_long_number(words, index + 1)));
  }
  if (baekjoon == other) return Site::unknown;
  return baekjoon ? Site::baekjoon : Site::other;
}

bool hints_at_other_site(const NameWords& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index].text;
    const std::string_view next = word_at(words, index + 1);
    const bool grade = next.size() == 1 && is_listed(" d l lv level ", word);
    const bool prefix = (word == "solution" && next.size() > 1) ||
                        (is_listed(" s l ", word) && is_long_number(words, index + 1));
    const bool contest = is_long_number(words, index) && is_listed(" a b c d e f ", next);
    if (grade || prefix || contest || is_listed(" kakao 카카오 모의 ", word) ||
        (index == 0 && is_listed(other_site_prefixes, word))) {
      return true;
    }
  }
  return false;
}

bool is_labelled_number(const NameWords& words, std::size_t index) {
  const std::string_view before = word_at(words, index - 1);
  return is_listed(baekjoon_names, before) || before.ends_with("boj") ||
         is_listed(" b back ", before) || word_at(words, index + 1) == "번";
}

bool is_other_number(const NameWords& words, std::size_t index) {
  return is_listed(" week day date round 학번 ", word_at(words, index - 1)) ||
         is_listed(" 년 년도 월 일 주 주차 회 회차 학번 번대 ", word_at(words, index + 1));
}

bool is_name_or_remark(std::string_view word) {
  constexpr std::size_t syllable = 3;  // bytes
  return is_listed(remarks, word) ||
         (word.size() == 3 * syllable && is_listed(surnames, word.substr(0, syllable)));
}

bool is_common_title(std::string_view title) { return is_listed(common_titles, title); }

}  // namespace gridwit::problems

// expect: wrong constant
function solution(m, n, puddles) {
  var answer = 0;
  return answer;
}

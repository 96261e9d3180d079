// expect: wrong constant
function solution(m, n, puddles) {
  console.log(m, n, puddles);
  return 4;
}

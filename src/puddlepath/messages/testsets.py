"""The sets of tests that `cases` prints and writes."""

from puddlepath.messages.message import Message

INPUT = Message(en="input", ko="입력")
OUTPUT = Message(en="output", ko="출력")
LARGEST = Message(en="(at the limits)", ko="(최대 크기)")
RANDOM = Message(en="(random)", ko="(무작위)")
OUTLINE = Message(en="{size}\n{blocked:,} blocked", ko="{size}\n막힌 칸 {blocked:,}개")
OUTLINED = Message(
    en="A long input is only described. -o FOLDER writes each one in full.",
    ko="긴 입력은 크기만 적었습니다. -o 폴더를 붙이면 전부 파일로 저장합니다.",
)
WROTE = Message(
    en="Wrote {number} tests to {folder}, from {first}.in to {last}.out.",
    ko="{folder}에 테스트 {number}개를 저장했습니다 ({first}.in부터 {last}.out까지).",
)
SEED = Message(
    en="To get the same random tests again, add --seed {seed}.",
    ko="같은 무작위 테스트를 다시 만들려면 --seed {seed} 옵션을 붙이세요.",
)
BAD_NUMBER = Message(
    en="--random takes a number of tests from 0 to {most:,}",
    ko="--random에는 테스트 개수를 0부터 {most:,} 사이로 적어 주세요",
)
SEED_ALONE = Message(
    en="--seed only chooses the random tests, so it needs --random K",
    ko="--seed는 무작위 테스트에만 쓰이므로 --random K와 함께 적어야 합니다",
)
TOO_FEW = Message(
    en="{id} has few legal inputs, and only {found:,} more were found; give --random a smaller number",
    ko="{id} 문제는 가능한 입력이 적어서 {found:,}개만 더 찾았습니다. --random에 더 작은 수를 적으세요",
)
HOLDS_TESTS = Message(
    en="{folder} already holds tests, such as {name}; remove them, or give -o another folder",
    ko="{folder}에 이미 테스트가 있습니다 (예: {name}). 지우거나 -o에 다른 폴더를 적으세요",
)

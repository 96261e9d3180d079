"""What the experiments on a copy found, and the fix."""

from puddlepath.messages.message import Message

ALL_TESTED = Message(
    en="With a small change for each, a copy of your code passed all that it was given.",
    ko="이 실수들을 하나씩 고친 복사본은 넣어 본 입력을 모두 맞혔습니다.",
)
LEFT = Message(
    en="With the above mended, a copy of your code still failed on a grid of {size}: {verdict}.",
    ko="위의 실수를 고친 복사본도 {size} 격자에서는 실패했습니다: {verdict}.",
)
LEFT_HINT = Message(
    en="Mend the above and check again, to see that grid.",
    ko="위의 실수를 고친 뒤 다시 검사하면 그 격자를 볼 수 있습니다.",
)
ENDS_WITHOUT_LOOP = Message(
    en="A copy of your code that skips the loop on line {line} does end.",
    ko="{line}번째 줄의 반복문을 건너뛰게 한 복사본은 끝까지 실행됩니다.",
)
ENDLESS_HINT = Message(
    en="What changes in each round, so that the loop's condition becomes false in the end?",
    ko="반복할 때마다 무엇이 바뀌어야 그 반복문의 조건이 언젠가 거짓이 될까요?",
)
OFFER = Message(
    en="Try it yourself first. If you are stuck, add --fix to see the change.",
    ko="먼저 직접 고쳐 보세요. 막히면 --fix를 붙여 고친 코드를 볼 수 있습니다.",
)
SHARED_ROWS = Message(
    en="Line {line} makes every row the same list. Your answers are right all the same, but only because of the order in which the cells are filled.",
    ko="{line}번째 줄은 모든 행이 같은 배열을 가리키게 합니다. 그래도 답이 맞는 것은 칸을 채우는 순서 덕분일 뿐입니다.",
)

BROKEN_REMEDY = Message(
    en="Through a fault in puddlepath itself, some ways to mend the code were not tried ({cause}).",
    ko="puddlepath 자체의 문제로 몇 가지 수정 방법은 시도하지 못했습니다 ({cause}).",
)

# The fix.
COMPLETE = Message(
    en="With this change, your code passes a full check:",
    ko="이렇게 고치면 전체 검사를 통과합니다:",
)
PARTIAL = Message(
    en="No complete fix was found. This change mends a part, and the code still fails after it:",
    ko="전부 고치는 방법은 찾지 못했습니다. 다음 수정은 일부만 고치며, 고친 뒤에도 통과하지 못합니다:",
)
NONE_FOUND = Message(
    en="No small change was found that mends it.",
    ko="몇 줄만 바꿔서 고치는 방법은 찾지 못했습니다.",
)
REASON = Message(en="Line {lines}: {reason}", ko="{lines}번째 줄: {reason}")
REASON_LINES = Message(en="Lines {lines}: {reason}", ko="{lines}번째 줄: {reason}")
NO_PATCH = Message(
    en="There is no change to write, so {name} was not written.",
    ko="고친 내용이 없어서 {name} 파일은 쓰지 않았습니다.",
)
CANNOT_PATCH = Message(
    en="A patch cannot be made for a notebook, for UTF-16 text or for pasted code. Use --fix, and copy the change by hand.",
    ko="노트북, UTF-16 파일, 붙여 넣은 코드에는 패치를 만들 수 없습니다. --fix로 보고 직접 고치세요.",
)
PATCH_OUTSIDE = Message(
    en="{name} lies outside the current folder, so apply the patch in the folder of that file.",
    ko="{name} 파일은 현재 폴더 밖에 있으니, 패치는 그 파일이 있는 폴더에서 적용하세요.",
)

EDGE_REASON = Message(
    en="The first row has no row above it, and the first column none to its left, so those count as 0.",
    ko="첫 행에는 윗행이, 첫 열에는 왼쪽 열이 없으므로 그 자리는 0으로 세야 합니다.",
)
REMAINDER_TITLE = Message(en="a sum needs its remainder (%)", ko="더한 값에 나머지 연산이 필요함")
REMAINDER_HINT = Message(
    en="How large can the numbers on that line become?",
    ko="그 줄에서 수가 얼마나 커질 수 있을까요?",
)
REMAINDER_REASON = Message(
    en="The answer is a remainder. Taking it of each whole sum keeps every count small, and loses nothing.",
    ko="답은 나머지입니다. 합 전체의 나머지를 매번 구하면 값이 커지지 않고, 마지막 나머지도 정확합니다.",
)

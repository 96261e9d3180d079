"""What happened to the first wrong cell. Each fact states only what the recorded run shows."""

from typing import NamedTuple

from puddlepath.messages.message import Message


class CauseWords(NamedTuple):
    """A fact may use {cell}, {source}, {line} and {value}. `kind` is public."""

    kind: str
    title: Message
    fact: Message
    hint: Message


NEEDS = Message(
    en="{cell} needs {first} from {one} and {second} from {other}.",
    ko="{cell} 칸은 {one} 칸의 값({first})과 {other} 칸의 값({second})을 더해야 합니다.",
)

MISSING = CauseWords(
    "missing",
    Message(en="a neighbour is not added", ko="이웃 칸 하나를 더하지 않음"),
    Message(
        en="The count of {source} was never added to {cell}.",
        ko="{source} 칸의 값이 {cell} 칸에 더해지지 않았습니다.",
    ),
    Message(
        en="Which line should add that neighbour, and does it run for this cell?",
        ko="그 이웃을 더해야 하는 줄은 어디인가요? 이 칸에서도 그 줄이 실행되나요?",
    ),
)
TWICE = CauseWords(
    "twice",
    Message(en="a neighbour is added twice", ko="같은 이웃 칸을 두 번 더함"),
    Message(
        en="Line {line} added {source} to {cell} a second time.",
        ko="{line}번째 줄이 {source} 칸의 값을 {cell} 칸에 한 번 더 더했습니다.",
    ),
    Message(
        en="Each neighbour must be added once. What makes your code come to that one again?",
        ko="이웃 칸은 한 번씩만 더해야 합니다. 왜 그 칸을 다시 더하게 되었을까요?",
    ),
)
TOO_EARLY = CauseWords(
    "too-early",
    Message(en="a count is used before it is ready", ko="계산이 끝나지 않은 칸을 사용함"),
    Message(
        en="Line {line} used {source} while it held {value}, before its count was complete.",
        ko="{line}번째 줄이 {source} 칸의 계산이 끝나기 전에 그 값({value})을 사용했습니다.",
    ),
    Message(
        en="In what order are the cells worked out? Both neighbours must be finished first.",
        ko="칸을 어떤 순서로 계산하나요? 두 이웃 칸의 계산이 먼저 끝나야 합니다.",
    ),
)
WRONG_SOURCE = CauseWords(
    "wrong-source",
    Message(en="a count comes from the wrong cell", ko="엉뚱한 칸의 값을 더함"),
    Message(
        en="Line {line} gave {cell} the value {value} from {source}, which it should take nothing from.",
        ko="{line}번째 줄이 더하면 안 되는 {source} 칸의 값({value})을 {cell} 칸에 더했습니다.",
    ),
    Message(
        en="Work out the indexes on that line for this cell. What should the place they reach hold?",
        ko="이 칸에서 그 줄의 인덱스를 계산해 보세요. 그 자리에는 어떤 값이 있어야 하나요?",
    ),
)
FROM_A_PUDDLE = CauseWords(
    "puddle",
    Message(en="a puddle does not count as 0", ko="물웅덩이를 0으로 세지 않음"),
    Message(
        en="Line {line} gave {cell} the value {value} from {source}, which is a puddle.",
        ko="{line}번째 줄이 물웅덩이인 {source} 칸의 값({value})을 {cell} 칸에 더했습니다.",
    ),
    Message(
        en="No route enters or leaves a puddle. Where does your code notice this one, and what does it do then?",
        ko="물웅덩이로 들어가거나 나오는 경로는 없습니다. 이 물웅덩이를 어디에서 확인하고, 그때 무엇을 하나요?",
    ),
)
WET_COUNT = CauseWords(
    "puddle",
    FROM_A_PUDDLE.title,
    Message(
        en="{cell} is a puddle, and was given a count.",
        ko="{cell} 칸은 물웅덩이인데 경로 수가 들어갔습니다.",
    ),
    FROM_A_PUDDLE.hint,
)
NEVER_COMPUTED = CauseWords(
    "never-computed",
    Message(en="a cell is never worked out", ko="계산하지 않은 칸이 있음"),
    Message(
        en="No line worked {cell} out, so it kept its first value, {value}.",
        ko="{cell} 칸을 계산한 줄이 없어서 처음 값({value})이 그대로 남았습니다.",
    ),
    Message(
        en="Does your code come to that cell at all? If it does, which test makes it skip it?",
        ko="내 코드가 그 칸까지 가나요? 간다면 어떤 조건 때문에 건너뛰나요?",
    ),
)
CONSTANT = CauseWords(
    "set",
    Message(en="a cell takes nothing from its neighbours", ko="이웃 칸의 경로 수를 쓰지 않음"),
    Message(
        en="Line {line} gave {cell} the value {value} without reading a neighbour's count.",
        ko="{line}번째 줄이 이웃 칸의 경로 수를 읽지 않고 {cell} 칸에 값({value})을 넣었습니다.",
    ),
    Message(
        en="For which cells does that line run, and is that value right for each of them?",
        ko="그 줄은 어떤 칸에서 실행되나요? 그 칸 모두에 그 값이 맞나요?",
    ),
)
OVERWRITTEN = CauseWords(
    "set",
    Message(en="a count is overwritten", ko="구해 둔 값을 덮어씀"),
    Message(
        en="{cell} was right until line {line} wrote {value} over it.",
        ko="{cell} 칸의 값은 맞았는데, {line}번째 줄이 다른 값({value})으로 덮어썼습니다.",
    ),
    Message(
        en="Should that line run for this cell at all?", ko="이 칸에서도 그 줄을 실행해야 할까요?"
    ),
)
REPLACED = CauseWords(
    "set",
    OVERWRITTEN.title,
    Message(
        en="{cell} had the count of {source}, and line {line} wrote over it.",
        ko="{cell} 칸에 {source} 칸의 값이 들어 있었는데, {line}번째 줄이 덮어썼습니다.",
    ),
    Message(
        en="Routes come from two sides. Does that line keep what the cell already holds?",
        ko="경로는 두 방향에서 들어옵니다. 그 줄은 칸에 이미 있던 값을 남겨 두나요?",
    ),
)
NO_START = CauseWords(
    "missing",
    Message(en="the first 1 is missing", ko="시작 칸의 1이 없음"),
    Message(
        en="{cell} was added up from cells that all held 0.",
        ko="{cell} 칸을 구할 때 더한 칸의 값이 모두 0이었습니다.",
    ),
    Message(
        en="Every count grows from one first route. Where does your code put that 1?",
        ko="모든 경로 수는 처음의 1에서 출발합니다. 내 코드는 그 1을 어디에 넣나요?",
    ),
)
LEFTOVER = CauseWords(
    "leftover",
    Message(en="a sum does not start from 0", ko="0이 아닌 값에서 더하기 시작함"),
    Message(
        en="The {value} that {cell} already held went into its count.",
        ko="{cell} 칸에 이미 있던 값({value})이 경로 수에 더해졌습니다.",
    ),
    Message(
        en="What does the cell hold just before its neighbours are added to it?",
        ko="이웃 칸을 더하기 직전에 그 칸에는 어떤 값이 들어 있나요?",
    ),
)
NOT_A_NUMBER = CauseWords(
    "not-a-number",
    Message(en="a place that holds no number is read", ko="수가 들어 있지 않은 자리를 읽음"),
    Message(
        en="For {cell}, line {line} read a place that held no number.",
        ko="{cell} 칸을 구할 때 {line}번째 줄이 읽은 자리에는 수가 들어 있지 않았습니다.",
    ),
    Message(
        en="Is each place that the line reads inside the array, and has it been given a number?",
        ko="그 줄이 읽는 자리는 모두 배열 안에 있나요? 그 자리에 수를 넣어 두었나요?",
    ),
)
ARITHMETIC = CauseWords(
    "arithmetic",
    Message(en="the neighbours are not simply added", ko="두 이웃의 합이 아닌 값을 계산함"),
    Message(
        en="The right counts were read for {cell}, and line {line} made {value} of them.",
        ko="{cell} 칸에 필요한 값은 맞게 읽었지만, {line}번째 줄이 계산한 값은 {value}입니다.",
    ),
    Message(
        en="Work that line out by hand for this cell. Does it give the sum of the two?",
        ko="이 칸에서 그 줄을 손으로 계산해 보세요. 두 값의 합이 나오나요?",
    ),
)
UNREDUCED = CauseWords(
    "unreduced",
    Message(en="a count is left too large", ko="나머지를 구하지 않은 값이 남음"),
    Message(
        en="Line {line} left {cell} larger than any remainder can be.",
        ko="{line}번째 줄이 {cell} 칸에 넣은 값은 나머지가 될 수 없을 만큼 큽니다.",
    ),
    Message(
        en="Does that line take the remainder of the whole sum?",
        ko="그 줄은 합 전체의 나머지를 구하나요?",
    ),
)

"""The table of several solutions, and the table of cases."""

from puddlepath.messages.message import Message

FILE = Message(en="file", ko="파일")
PROBLEM = Message(en="problem", ko="문제")
VERDICT = Message(en="verdict", ko="결과")
CAUSE = Message(en="mistake", ko="실수")
INPUT = Message(en="failing input", ko="반례")
TALLY = Message(en="{passed} of {files} passed.", ko="{files}개 중 {passed}개 통과.")
TALLY_UNCHECKED = Message(
    en="{passed} of {files} passed, {failed} failed, and {unchecked} could not be checked.",
    ko="{files}개 중 {passed}개 통과, {failed}개 실패, {unchecked}개는 검사하지 못함.",
)
ALL_SKIPPED = Message(
    en="Nothing was checked; {skipped} skipped.",
    ko="검사한 파일 없음, {skipped}개는 건너뜀.",
)
SKIPPED_FILES = Message(
    en="{skipped} skipped",
    ko="건너뛴 파일 {skipped}개",
)
WHY_SKIPPED = Message(
    en="A skipped file is not a solution to this problem, or is of a kind that cannot be run. Name one to check it anyway, or to learn why it cannot be.",
    ko="이 문제의 풀이가 아니거나 실행할 수 없는 종류인 파일은 건너뜁니다. 파일을 직접 지정하면 검사하거나, 검사할 수 없는 이유를 알려 줍니다.",
)
NO_NAME = Message(en="{verdict}, mistake not named", ko="{verdict} (원인을 찾지 못함)")
ONE_BY_ONE = Message(
    en="Check one file alone for its full report.",
    ko="파일 하나만 검사하면 자세한 결과가 나옵니다.",
)
CATCHES = Message(en="catches", ko="잡아내는 실수")
FEEDBACK = Message(en="Results", ko="검사 결과")
COMMONEST = Message(en="The commonest mistakes", ko="많이 나온 실수")
EARLIER = Message(en="Reports from earlier runs", ko="이전에 검사한 결과")
IN_SO_MANY = Message(en="{number} × {title}", ko="{title}: {number}개")
EXAMPLE = Message(en="An example:", ko="예:")
LEFT_OUT = Message(
    en="Files with no code that can be read were left out ({number}), such as {name}. With -o FOLDER/, each gets a row.",
    ko="읽을 수 있는 코드가 없는 파일 {number}개({name} 등)는 뺐습니다. -o 폴더/를 붙이면 이런 파일도 표에 나옵니다.",
)

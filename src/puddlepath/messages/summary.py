"""The table of several solutions, and the table of cases."""

from puddlepath.messages.message import Message

FILE = Message(en="file", ko="파일")
VERDICT = Message(en="verdict", ko="결과")
CAUSE = Message(en="mistake", ko="실수")
INPUT = Message(en="failing input", ko="반례")
TALLY = Message(en="{passed} of {files} passed.", ko="{files}개 중 {passed}개 통과.")
NO_NAME = Message(en="{verdict}, mistake not named", ko="{verdict} (원인을 찾지 못함)")
STARRED = Message(
    en="* A top-level statement had to be set aside; the file would not run on the judge as it is.",
    ko="* 최상위 문장을 빼고 실행했습니다. 이대로는 채점기에서 실행되지 않습니다.",
)
ONE_BY_ONE = Message(
    en="Check one file alone for its full report.",
    ko="파일 하나만 검사하면 자세한 결과가 나옵니다.",
)
CATCHES = Message(en="catches", ko="잡아내는 실수")

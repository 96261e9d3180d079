"""The verdicts, as a person reads them."""

from puddlepath.messages.message import Message

PASS = Message(en="passed", ko="통과")
WRONG = Message(en="wrong answer", ko="오답")
SLOW = Message(en="too slow", ko="시간 초과")
MEMORY = Message(en="out of memory", ko="메모리 초과")
CRASH = Message(en="crashed", ko="런타임 에러")
UNSTABLE = Message(en="unstable", ko="결과 불안정")
BUILD_ERROR = Message(en="does not build", ko="컴파일 에러")
NOT_RUN = Message(en="not run", ko="실행 못 함")
SKIPPED = Message(en="skipped", ko="건너뜀")

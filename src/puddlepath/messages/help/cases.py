"""The help of `puddlepath cases`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="Print legal tests, with answers, that together expose every known mistake.",
    ko="알려진 실수를 모두 잡아내는, 조건에 맞는 테스트와 정답을 출력합니다.",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath cases
  puddlepath cases --json > tests.jsonl""",
    ko="""\
예:
  puddlepath cases
  puddlepath cases --json > tests.jsonl""",
)

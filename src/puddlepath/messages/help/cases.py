"""The help of `puddlepath cases`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="""\
Print legal tests, with answers: those that expose each known mistake, and the
largest that the problem allows. With -o, write them as files for a judge.""",
    ko="""\
조건에 맞는 테스트와 정답을 출력합니다. 알려진 실수를 잡아내는 테스트와 최대
크기 테스트가 들어 있고, -o를 붙이면 채점용 파일로 저장합니다.""",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath cases
  puddlepath cases --json > tests.jsonl
  puddlepath cases --problem cses-1638 --random 20 --seed 1 -o tests""",
    ko="""\
예:
  puddlepath cases
  puddlepath cases --json > tests.jsonl
  puddlepath cases --problem cses-1638 --random 20 --seed 1 -o tests""",
)
PROBLEM = Message(
    en="the judge's problem (default: programmers-42898)",
    ko="테스트를 만들 문제 (기본값: programmers-42898)",
)
RANDOM = Message(
    en="add K random legal tests, of every size",
    ko="조건에 맞는 여러 크기의 무작위 테스트 K개를 추가",
)
SEED = Message(
    en="the same S gives the same random tests",
    ko="S가 같으면 무작위 테스트도 같습니다",
)
OUTPUT = Message(
    en="write 01.in, 01.out and so on, into a folder that holds no tests yet",
    ko="테스트가 없는 폴더에 01.in, 01.out, ... 파일로 저장",
)

"""The help of `puddlepath routes`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="List the routes as strings of D (down) and R (right), in string order.",
    ko="경로를 D(아래)와 R(오른쪽)의 문자열로 사전순으로 나열합니다.",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath routes 4 3 2,2                        the first 20
  puddlepath routes 100 100 --nth 1e50
  puddlepath routes 4 3 2,2 --index RRDRD
  puddlepath routes 12 9 --sample 3 --seed 1 -o routes.svg""",
    ko="""\
예:
  puddlepath routes 4 3 2,2                        처음 20개
  puddlepath routes 100 100 --nth 1e50
  puddlepath routes 4 3 2,2 --index RRDRD
  puddlepath routes 12 9 --sample 3 --seed 1 -o routes.svg""",
)
LIMIT = Message(
    en="list the first K (default: 20); 0 lists them all",
    ko="처음 K개를 나열합니다 (기본값: 20). 0이면 전부",
)
NTH = Message(
    en="the route at index I, from 0; -1 is the last",
    ko="0부터 세어 I번째 경로. -1은 마지막 경로",
)
INDEX = Message(en="the index of a route, from 0", ko="경로의 순번 (0부터)")
SAMPLE = Message(en="draw K routes, exactly uniformly", ko="경로 K개를 똑같은 확률로 뽑습니다")
SEED = Message(en="make --sample repeatable", ko="--sample의 결과를 재현할 수 있게 합니다")

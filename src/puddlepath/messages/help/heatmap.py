"""The help of `puddlepath heatmap`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="Show each cell's share of the routes, and the cells that every route passes.",
    ko="칸마다 지나는 경로의 비율과 모든 경로가 지나는 길목을 보여 줍니다.",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath heatmap 4 3 2,2
  puddlepath heatmap map.txt -o heat.png""",
    ko="""\
예:
  puddlepath heatmap 4 3 2,2
  puddlepath heatmap map.txt -o heat.png""",
)

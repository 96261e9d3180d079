"""The puddles are taken in the order given, by a method that needs them sorted."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways
from puddlepath.problems.suites.formula import OUT_OF_ORDER

TITLE = Message(en="the order of the puddles matters", ko="물웅덩이의 순서에 따라 답이 달라짐")
WHY = Message(
    en="The puddles may come in any order. Your answer is right when these same puddles are sorted by row and then by column, and wrong as they are given.",
    ko="물웅덩이는 아무 순서로나 주어질 수 있습니다. 같은 물웅덩이를 행, 열 순으로 정렬해서 주면 맞는데, 주어진 순서로는 틀립니다.",
)
HINT = Message(
    en="Each puddle must be handled after every puddle that a route can pass before it. Does your sort see to that, when two share a row or a column too?",
    ko="어떤 물웅덩이든, 경로가 그보다 먼저 지날 수 있는 물웅덩이를 모두 처리한 뒤에 다뤄야 합니다. 행이나 열이 같은 경우까지 그렇게 정렬하고 있나요?",
)


def detect(evidence: Evidence) -> Detection | None:
    failed = evidence.failed
    if failed.sorted() == failed or failed.sorted() not in evidence.results:
        return None
    small_and_sorted = evidence.on(lambda case: case in evidence.small and case == case.sorted())
    same_but_sorted = evidence.on(lambda case: case == failed.sorted())
    return detected_if(evidence.all_right(small_and_sorted | same_but_sorted))


def _lists_its_puddles(problem: Problem) -> bool:
    """Tell whether two orders of the same puddles are two inputs. In a map they are one."""
    one, other = Case(3, 3, ((2, 1), (1, 2))), Case(3, 3, ((1, 2), (2, 1)))
    return problem.write(one) != problem.write(other)


UNSORTED_PUDDLES = Mistake(
    id="unsorted-puddles",
    detect=detect,
    exposed_by=both_ways(OUT_OF_ORDER[:1]),
    occurs_in=_lists_its_puddles,
    title=TITLE,
    why=WHY,
    hint=HINT,
)

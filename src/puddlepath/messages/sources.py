"""Why a check cannot start."""

from puddlepath.messages.message import Message

NOT_FILE = Message(
    en="expected a file name, not {value}",
    ko="파일 이름이 필요합니다 (받은 값: {value})",
)
BAD_LIMIT = Message(
    en="the time limit must be a number of seconds above 0, not {value}",
    ko="시간 제한은 0보다 큰 초 단위 숫자여야 합니다 (받은 값: {value})",
)
LANGUAGE = Message(
    en="only {suffixes} files can be checked; for other languages, use puddlepath cases",
    ko="{suffixes} 파일만 검사할 수 있습니다. 다른 언어는 puddlepath cases를 쓰세요",
)
NO_FILES = Message(
    en="{name}: this folder holds no {suffixes} file",
    ko="{name}: 이 폴더에는 {suffixes} 파일이 없습니다",
)
IN_FILE = Message(en="{name}: {problem}", ko="{name}: {problem}")

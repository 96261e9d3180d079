"""What can go wrong with a file."""

from puddlepath.messages.message import Message

IN_FILE = Message(en="{name}: {problem}", ko="{name}: {problem}")
MISSING = Message(en="no such file", ko="파일이 없습니다")
FOLDER = Message(en="this is a folder, not a file", ko="파일이 아니라 폴더입니다")
BINARY = Message(
    en="this is not a text file; save it as plain text (UTF-8)",
    ko="텍스트 파일이 아닙니다. 일반 텍스트(UTF-8)로 저장해 주세요",
)
WORKBOOK = Message(
    en="a spreadsheet's own file cannot be read; save the sheet as CSV",
    ko="스프레드시트 파일은 그대로 읽을 수 없습니다. CSV로 저장해 주세요",
)
UNREADABLE = Message(en="cannot read it ({cause})", ko="읽을 수 없습니다 ({cause})")
TOO_LONG = Message(
    en="the input is past the limit of {limit:,} MiB",
    ko="입력이 한도인 {limit:,} MiB를 넘습니다",
)
SUFFIX = Message(
    en="{name}: the name must end in one of {suffixes}",
    ko="{name}: 파일 이름은 {suffixes} 중 하나로 끝나야 합니다",
)
UNWRITABLE = Message(
    en="{name}: cannot write it ({cause})",
    ko="{name}: 쓸 수 없습니다 ({cause})",
)
NO_FOLDER = Message(en="its folder does not exist", ko="저장할 폴더가 없습니다")
READ_ONLY = Message(en="the file is read-only", ko="읽기 전용 파일입니다")
SPECIAL = Message(
    en="this is a pipe or a device, not a file",
    ko="파일이 아니라 파이프나 장치입니다",
)
NOT_FOLDER = Message(en="it is not a folder", ko="폴더가 아닙니다")
NOT_OURS = Message(
    en="this file has been edited or is not puddlepath's own, so it is not replaced; move it away, or give -o another name",
    ko="직접 고친 파일이거나 puddlepath가 만든 파일이 아니어서 덮어쓰지 않습니다. 파일을 옮기거나 -o에 다른 이름을 적으세요",
)

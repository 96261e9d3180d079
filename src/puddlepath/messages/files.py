"""What can go wrong with a file."""

MESSAGES = {
    "missing": ("no such file", "파일이 없습니다"),
    "folder": ("this is a folder, not a file", "파일이 아니라 폴더입니다"),
    "binary": ("this is not a text file; save it as plain text (UTF-8)", "텍스트 파일이 아닙니다. 일반 텍스트(UTF-8)로 저장해 주세요"),
    "unreadable": ("cannot read it ({cause})", "읽을 수 없습니다 ({cause})"),
    "too-long": ("the input is past the limit of {limit:,} MiB", "입력이 한도인 {limit:,} MiB를 넘습니다"),
    "suffix": ("{name}: the name must end in one of {suffixes}", "{name}: 파일 이름은 {suffixes} 중 하나로 끝나야 합니다"),
    "unwritable": ("{name}: cannot write it ({cause})", "{name}: 쓸 수 없습니다 ({cause})"),
}  # fmt: skip

"""Notes and usage errors of the command line."""

MESSAGES = {
    "usage": ("{problem} (see puddlepath {command} --help)", "{problem} (도움말: puddlepath {command} --help)"),
    "unknown": ("unknown argument: {words}", "알 수 없는 인자입니다: {words}"),
    "required": ("{name} is missing", "{name} 인자가 빠졌습니다"),
    "no-value": ("{flag} needs a value", "{flag} 뒤에 값이 필요합니다"),
    "clash": ("{flag} cannot be used with {other}", "{flag} 옵션과 {other} 옵션은 함께 쓸 수 없습니다"),
    "needs": ("{flag} only works with {other}", "{flag} 옵션은 {other} 옵션과 함께 써야 합니다"),
    "choice": ("{flag} must be one of {all}, not {value}", "{flag}: {all} 중 하나여야 합니다 (받은 값: {value})"),
    "not-number": ("{flag} must be a whole number, not {value}", "{flag}: 정수여야 합니다 (받은 값: {value})"),
    "no-command": ("{word} is not a command; use count, check, cases, explain, routes or heatmap", "없는 명령입니다: {word}. count, check, cases, explain, routes, heatmap 중에서 고르세요"),
    "one-file": ("give one grid file at a time", "격자 파일은 한 번에 하나만 받습니다"),
    "out-of-memory": ("out of memory; use a smaller grid, or free some", "메모리가 부족합니다. 격자를 줄이거나 메모리를 비워 주세요"),
    "system": ("the system refused: {cause}", "시스템 오류: {cause}"),
    "modulo": ("(modulo {mod}; add --exact for the exact count)", "(나머지입니다. 나누는 수: {mod}. 정확한 값은 --exact 옵션으로 구하세요)"),
    "compiling": ("First run of this method: compiling it takes a few seconds, once.", "이 방법은 처음 실행합니다. 이번 한 번만 컴파일에 몇 초 걸립니다."),
    "working": ("working", "계산 중"),
    "wrote": ("wrote {name}", "저장했습니다: {name}"),
}  # fmt: skip

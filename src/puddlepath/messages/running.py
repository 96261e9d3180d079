"""Compilers and runtimes, and what they say of a solution."""

from puddlepath.messages.message import Message

INSTALL_JAVA = Message(
    en="checking Java needs javac and java on the PATH; install a JDK (apt install default-jdk, brew install openjdk, or winget install Microsoft.OpenJDK.21)",
    ko="Java 풀이를 검사하려면 PATH에 javac와 java가 있어야 합니다. JDK를 설치하세요 (apt install default-jdk, brew install openjdk, winget install Microsoft.OpenJDK.21)",
)
INSTALL_CPP = Message(
    en="checking C++ needs g++ or clang++ on the PATH; install one (apt install g++, xcode-select --install, or MSYS2 on Windows)",
    ko="C++ 풀이를 검사하려면 PATH에 g++ 또는 clang++가 있어야 합니다. 설치해 주세요 (apt install g++, xcode-select --install, Windows는 MSYS2)",
)
INSTALL_JAVASCRIPT = Message(
    en="checking JavaScript needs node on the PATH; install Node.js (apt install nodejs, brew install node, or winget install OpenJS.NodeJS)",
    ko="JavaScript 풀이를 검사하려면 PATH에 node가 있어야 합니다. Node.js를 설치하세요 (apt install nodejs, brew install node, winget install OpenJS.NodeJS)",
)
BROKEN = Message(
    en="{tool} does not work here; install it again ({cause})",
    ko="{tool} 실행에 실패했습니다. 다시 설치해 주세요 ({cause})",
)
NO_ROOM = Message(
    en="{tool} failed under this shell's memory limit of {mib} MiB; raise it with ulimit -v ({cause})",
    ko="이 셸의 메모리 제한({mib} MiB)에서 {tool} 실행에 실패했습니다. ulimit -v로 제한을 늘려 주세요 ({cause})",
)
TOO_BUSY = Message(
    en="this computer is too busy to time the solution; close other programs and check again",
    ko="컴퓨터가 너무 바빠서 풀이의 실행 시간을 잴 수 없습니다. 다른 프로그램을 닫고 다시 검사해 주세요",
)
ENCLOSED = Message(
    en="{name} is inside {block} (line {line}), where the judge cannot call it. Move it out, as in the judge's template.",
    ko="{name} 함수가 {block}({line}번째 줄) 안에 있어서 채점기가 호출할 수 없습니다. 기본 코드처럼 바깥으로 꺼내세요.",
)
NO_FUNCTION = Message(
    en="There is no function {call} to call. Give it that name and those parameters, as in the judge's template.",
    ko="호출할 {call} 함수가 없습니다. 채점기의 기본 코드와 같은 이름과 매개변수를 쓰세요.",
)
NOT_PUBLIC = Message(
    en="{name} is private, so the judge cannot call it. Put the line public: above it.",
    ko="{name} 함수가 private이라서 채점기가 호출할 수 없습니다. 그 위에 public: 줄을 넣으세요.",
)
NEEDS_CPP_23 = Message(
    en="this compiler does not know C++23's (this auto&& ...); give the lambda a return type, as in -> int, or install GCC 14 or Clang 18",
    ko="이 컴파일러는 C++23의 (this auto&& ...) 문법을 지원하지 않습니다. 람다에 -> int처럼 반환형을 적거나 GCC 14 또는 Clang 18 이상을 설치하세요",
)
HINT_ADD = Message(en="Add this line at the top: {line}", ko="맨 위에 이 줄을 추가하세요: {line}")
HINT_IMPORT = Message(
    en="Add this line at the top: import java.util.{name};",
    ko="맨 위에 이 줄을 추가하세요: import java.util.{name};",
)
HINT_JUNIT = Message(
    en="The judge has no JUnit. Remove those imports and the @Test methods.",
    ko="채점기에는 JUnit이 없습니다. 해당 import와 @Test 메서드를 지우세요.",
)
HINT_PACKAGE = Message(
    en="{name} is not part of the language. A solution must be one file that uses only the standard library.",
    ko="표준 라이브러리에 없습니다: {name}. 풀이는 표준 라이브러리만 쓰는 파일 하나여야 합니다.",
)
HINT_LOSSY = Message(
    en="A long or double needs a cast to become an int. Note that 1e9 + 7 is a double.",
    ko="long이나 double을 int에 넣으려면 형 변환이 필요합니다. 1e9 + 7은 double입니다.",
)
HINT_SEMICOLON = Message(
    en="A semicolon is missing on that line or the one above.",
    ko="그 줄이나 바로 윗줄에 세미콜론이 빠졌습니다.",
)
HINT_BRACKET = Message(
    en="A bracket has no partner, on that line or above it.",
    ko="그 줄이나 그 위에 짝이 맞지 않는 괄호가 있습니다.",
)
HINT_PASTED = Message(
    en="A character pasted from a web page is not what it looks like. Type that line again.",
    ko="웹 페이지에서 붙여 넣은 특수 문자가 섞여 있습니다. 그 줄을 직접 다시 입력하세요.",
)
MAIN = Message(
    en="The file's own main (line {line}) was not run. Remove it before submitting.",
    ko="파일의 main({line}번째 줄)은 실행하지 않았습니다. 제출 전에 지우세요.",
)
JAVA_SHAPE = Message(
    en="To submit, make the outermost class Solution and leave out any package line.",
    ko="제출할 때는 가장 바깥 클래스 이름을 Solution으로 하고 package 줄은 빼세요.",
)
HINT_RETURN = Message(
    en="Every way through the function must end in a return.",
    ko="함수의 모든 경로가 return으로 끝나야 합니다.",
)
NO_CODE = Message(
    en="The file holds no code, only comments.",
    ko="파일에 코드는 없고 주석만 있습니다.",
)
NEAREST_NAME = Message(
    en="{name} is unknown there. The nearest name is {nearest}, so check the spelling.",
    ko="{name}: 그런 이름은 없습니다. 가장 비슷한 이름은 {nearest}이니 철자를 확인하세요.",
)

# Our own trouble
DISK_FULL = Message(
    en="no verdict: the disk that holds {folder} is full ({kib:,} KiB free). Free some space, or set TMPDIR to another folder",
    ko="임시 폴더({folder})가 있는 디스크가 가득 차서(남은 공간 {kib:,} KiB) 판정하지 못했습니다. 공간을 비우거나 TMPDIR을 다른 폴더로 지정하세요",
)
OUR_FAULT = Message(
    en="no verdict: puddlepath itself failed, which says nothing about your code ({cause})",
    ko="puddlepath 자체에 문제가 생겨 판정하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다 ({cause})",
)
OUR_TIME = Message(
    en="it ran out of time or memory while none of your code was running",
    ko="풀이 코드를 실행하기 전에 시간이나 메모리가 바닥났습니다",
)
NEEDS_JAVA_25 = Message(
    en="only Java 25 or later starts a main that is not static void main(String[] args), and this is Java {version}; write main that way, or install JDK 25",
    ko="static void main(String[] args) 꼴이 아닌 main은 Java 25부터 실행되는데, 설치된 것은 Java {version}입니다. main을 그 꼴로 쓰거나 JDK 25를 설치하세요",
)
ANOTHER_VERSION = Message(
    en="no verdict: this computer's {tool} is not the version that the judge has, and the code may be right for that one. Install another version, or do without what fails here ({cause})",
    ko="이 컴퓨터의 {tool} 버전이 채점기와 달라서 판정하지 못했습니다. 채점기에서는 맞는 코드일 수 있습니다. 다른 버전을 설치하거나 여기서 안 되는 기능을 빼세요 ({cause})",
)
OLD_JDK = Message(
    en="no verdict: it does not build with this computer's JDK {version}, which is older than the judge's. Install JDK {wanted} or later, and check again ({cause})",
    ko="이 컴퓨터의 JDK {version} 버전은 채점기보다 오래되었고, 여기서는 컴파일되지 않아 판정하지 못했습니다. JDK {wanted} 이상을 설치한 뒤 다시 검사하세요 ({cause})",
)
OLD_COMPILER = Message(
    en="no verdict: the code uses C++17, which this computer's compiler is too old for. Install g++ 7 or later (on Windows, from MSYS2)",
    ko="코드가 C++17 문법을 쓰는데 이 컴퓨터의 컴파일러가 오래되어 판정하지 못했습니다. g++ 7 이상을 설치하세요 (Windows는 MSYS2)",
)
ONLY_GCC = Message(
    en="no verdict: the code uses something of g++, which the judge has and this computer's compiler lacks. Install g++, or do without it ({cause})",
    ko="채점기의 g++에는 있지만 이 컴퓨터의 컴파일러에는 없는 기능을 써서 판정하지 못했습니다. g++를 설치하거나 그 기능을 빼세요 ({cause})",
)

// For scripts/site: replaces each module that the page loads with its bytecode, in the site's two
// archives. Compiling is most of Pyodide's start, and only Pyodide's own Python can do it ahead.

import { loadPyodide } from "pyodide";

const PRECOMPILE = `
import marshal, runpy, sys, zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

HEADER = MAGIC_NUMBER + bytes(12)  # no flags, and no source's time or size to compare with
READ_AS_TEXT = "puddlepath/lesson/"  # the lesson shows the source of its methods
UNUSED = (  # by any solution. What the page does not load of these is left out.
    "_pydatetime", "_pydecimal", "_pyio", "_pyrepl/", "dbm/", "email/", "ftplib", "http/", "imaplib",
    "mailbox", "multiprocessing/", "smtplib", "wsgiref/", "xml/", "xmlrpc/",
    "puddlepath/cli/", "puddlepath/hosts/native/", "pygments/formatters/", "pygments/styles/",
)

zipfile.ZipFile("/site/packages.zip").extractall()
runpy.run_path("/site/standalone/launch.py")
from puddlepath.hosts.browser import host
from puddlepath.languages import BY_ID
from puddlepath.web import api, code
for language in BY_ID:
    code.listing_data("", language, [])
loaded = {name.replace(".", "/") + end for name in sys.modules for end in (".py", "/__init__.py")}

for path in "/site/packages.zip", "/site/pyodide/python_stdlib.zip":
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile("/tmp/new.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for name, data in files.items():
            if name in loaded and not name.startswith(READ_AS_TEXT):
                name, data = name + "c", HEADER + marshal.dumps(compile(data, name, "exec", optimize=2))
            elif name.startswith(UNUSED):
                continue
            archive.writestr(name, data)
    Path(path).write_bytes(Path("/tmp/new.zip").read_bytes())
`;

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/site", process.argv[2]);
try {
  pyodide.runPython(PRECOMPILE);
} catch (error) {
  console.error(error.message); // Node itself would quote a line of Pyodide, a megabyte long
  process.exitCode = 1;
}

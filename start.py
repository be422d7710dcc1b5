"""Open the course, or test it, with nothing installed but Python 3.11 or later.

python start.py [FOLDER] [jupyter options]    open the lessons in JupyterLab
python start.py test [pytest options]         run the unit tests, the doctests and nbval
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def install(extra: str) -> None:
    """Make .venv and install the project, unless that was done for this pyproject.toml, here."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}.txt"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing the course into .venv. This takes a few minutes, once.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv and try again.")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--editable", f".{extra}"], cwd=ROOT):
        sys.exit("The install failed: pip says why above. Mend that and run this command again.")
    stamp.write_text(wanted)


def main(arguments: list) -> int:
    """Install what is needed, and hand over to pytest or to `nnlib lab`."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    install("")
    if not arguments or arguments[0].startswith("-"):
        arguments = [str(ROOT / "my-course"), *arguments]
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab, which asks first
    return subprocess.call([PYTHON, "-P", "-m", "nnlib", "lab", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

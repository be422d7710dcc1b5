"""The `nnlib` command."""

import subprocess
import sys
from pathlib import Path

from nnlib.workspace import hand_out, lessons_folder

USAGE = """\
usage: nnlib lab [FOLDER] [jupyter options]
       nnlib copy [FOLDER]

lab   copies the lessons into FOLDER (default: my-course) and opens JupyterLab there.
      Options such as --no-browser or --port 8890 go to JupyterLab.
copy  only copies the lessons, for a JupyterLab that is already running.

A file in FOLDER is never overwritten."""


def main(arguments: list[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    command, *options = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if {command, *options} & {"-h", "--help"}:
        print(USAGE)
        return 0
    named = bool(options) and not options[0].startswith("-")
    folder = Path(options.pop(0) if named else "my-course").expanduser().resolve()
    if command not in ("lab", "copy") or (command == "copy" and options):
        print(USAGE, file=sys.stderr)
        return 2
    first_visit = not (folder / ".nnlib").exists()
    try:
        written = hand_out(folder, lessons_folder())
    except (OSError, ValueError) as error:
        print(f"nnlib: cannot put the lessons in {folder}: {error}", file=sys.stderr)
        return 1
    for usual, used in written:
        if used != usual:
            print(f"{usual.name} has changed. Yours is untouched; the new one is {used.name}.")
    print(f"Your lessons are in {folder}", flush=True)
    if command == "lab":
        _open_lab(folder, options, first_visit)
    return 0


def _open_lab(folder: Path, options: list[str], first_visit: bool) -> None:
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    # These are defaults: an option on the command line overrides each. The token and the
    # loopback address are Jupyter's own defaults, and stay as they are.
    config = Config()
    config.ServerApp.root_dir = str(folder)
    config.ServerApp.allow_root = True
    config.ContentsManager.pre_save_hook = "nnlib.workspace.before_save"
    if first_visit:
        config.LabApp.default_url = "/lab/tree/00_start_here.ipynb"
    # Compile the fast loops while the student reads. Each is kept on disk when it is done.
    compiling = subprocess.Popen([sys.executable, "-P", "-m", "nnlib.warm_up"])
    try:
        LabApp.initialize_server(options, config=config).start()
    finally:
        compiling.terminate()
        compiling.wait()

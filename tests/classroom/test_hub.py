"""The hub instructions, on real JupyterHub on loopback, with two users and a read-only install."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import nnlib
from nnlib.exercises import journal
from nnlib.workspace import lessons_folder
from tests.course import ROOT
from tests.lab import PATIENCE, Lab, find_browser

# What a hub has anyway: its addresses, a way to log in, and a home for each user.
THIS_HUB = """
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = "{password}"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.env_keep = ["PATH", "PYTHONPATH", "LANG"]
c.Spawner.http_timeout = c.Spawner.start_timeout = 200
c.Spawner.args += ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.Spawner.args += ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
"""
COUNT_COMPILATIONS = """\
import os, numba, nnlib, nnlib.warm_up
with numba.core.event.install_recorder("numba:compile") as recorder:
    nnlib.warm_up.warm_up()
print("compiled", len(recorder.buffer), "writable", os.access(nnlib.__path__[0], os.W_OK))"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for(words, log):
    deadline = time.monotonic() + PATIENCE / 1000
    while words not in log.read_text():
        assert time.monotonic() < deadline, log.read_text()
        time.sleep(0.2)


@pytest.fixture
def hub(tmp_path):
    site = tmp_path / "site"
    shutil.copytree(Path(nnlib.__file__).parent, site / "nnlib")
    shutil.copytree(lessons_folder(), site / "nnlib/lessons", dirs_exist_ok=True)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    environment = os.environ | {"PYTHONPATH": str(site), "PATH": path}
    subprocess.run([sys.executable, "-P", "-m", "nnlib.warm_up"], env=environment, check=True)
    subprocess.run(["chmod", "-R", "a-w", site], check=True)

    ports, password = [free_port() for _ in range(3)], secrets.token_hex()
    ours = (ROOT / "docs/example-course/jupyterhub_config.py").read_text()
    own = THIS_HUB.format(*ports, password=password, homes=str(tmp_path / "home/{username}"))
    (tmp_path / "jupyterhub_config.py").write_text(ours + own)
    # Permissions bind root too, once it has given up its right to override them.
    bound = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] * (os.geteuid() == 0)
    with (log := tmp_path / "hub.log").open("w") as output:
        command = [*bound, sys.executable, "-P", "-m", "jupyterhub"]
        server = subprocess.Popen(
            command, cwd=tmp_path, env=environment, stdout=output, stderr=output
        )
    try:
        wait_for("JupyterHub is now running", log)
        yield f"http://127.0.0.1:{ports[0]}", password
    finally:
        server.terminate()
        server.wait()
        subprocess.run(["chmod", "-R", "u+w", site], check=True)


def test_two_students_work_side_by_side(hub, tmp_path):
    address, password = hub
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        for name, letter in (("ann", "c"), ("bo", "a")):
            page = browser.new_page(viewport={"width": 1300, "height": 1000})
            page.set_default_timeout(PATIENCE)
            page.goto(f"{address}/hub/login?next=/hub/home")
            page.fill("[name=username]", name), page.fill("[name=password]", password)
            page.keyboard.press("Enter")
            page.wait_for_url(f"{address}/hub/home")
            # The hub's waiting page is not opened: it may stall, or move on during the next visit.
            assert page.request.get(f"{address}/hub/spawn", max_redirects=0).status == 302
            wait_for(f"201 POST /api/routes/user/{name}", tmp_path / "hub.log")
            page.goto(f"{address}/user/{name}/")
            expect(page.locator(".jp-DirListing")).to_contain_text("01_knn.ipynb", timeout=PATIENCE)

            lab = Lab(page, f"{address}/user/{name}", "", tmp_path / f"home/{name}/my-course")
            imports = "from nnlib import experiments\nfrom nnlib.exercises import check"
            cells = f'{imports}\ncheck("1.7", "{letter}")', "experiments.decision_regions()"
            lab.write("mine", COUNT_COMPILATIONS, *cells)
            lab.open("my-course/mine")
            lab.run_all()
            expect(lab.cell("recorder")).to_contain_text("compiled 0 writable False")
            experiment = lab.cell("decision_regions").locator(".nnlib-experiment")
            experiment.get_by_role("slider").first.press("ArrowRight")
            expect(experiment).to_contain_text(re.compile(r"k = 2\b"))
            lab.command("docmanager:save")
            assert "widget-view" not in (lab.course / "mine.ipynb").read_text("utf-8")
            page.close()  # the server and its kernel go on

    for name, verdict in (("ann", "right"), ("bo", "wrong")):
        (file,) = tmp_path.glob(f"home/{name}/my-course/.nnlib/journal*")
        assert [entry.verdict for entry in journal.decoded(file.read_bytes())] == [verdict]

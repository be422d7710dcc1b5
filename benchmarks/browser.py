"""From pointer or key to new picture, for every experiment, in JupyterLab.

python -m benchmarks.browser [--scale 2] [--fill] [NAME ...]

`measure` gives the speed table its rows: one experiment beside the same drawn with `interact`.
"""

import argparse
import contextlib
import statistics
import tempfile
from pathlib import Path

from nnlib import experiments
from nnlib.warm_up import warm_up
from tests.lab import running_lab

TARGET = 33  # milliseconds
STEPS = 30
STYLE = "from nnlib import experiments, plots\nplots.use_style()\n"

# Makes an experiment, and prints where to press, as shares of the picture: on a sample, if any.
OURS = """{style}shown = experiments.{name}()
for ax in shown.axes[:1]:
    place = [*shown.X[0], 0][:2] if shown.samples else ax.viewLim.get_points().mean(axis=0)
    print(*(ax.transData - shown.figure.transFigure).transform(place))
shown"""

# Its regions have 200 × 200 cells, as ours have at rest. It is given its error curve in advance.
PEER = """
import matplotlib.pyplot as plt, numpy as np
from ipywidgets import IntSlider, interact
from sklearn.neighbors import KNeighborsClassifier
from nnlib import datasets, loo_error_by_k

penguins = datasets.load("penguins")
X, y = penguins.X[:, :2], np.unique(penguins.y, return_inverse=True)[1]
grid = np.dstack(np.meshgrid(np.linspace(30, 61, 200), np.linspace(11.5, 22.5, 200))).reshape(-1, 2)
errors = loo_error_by_k(X, y, 120)

@interact(k=IntSlider(1, min=1, max=120))
def draw(k):
    regions = KNeighborsClassifier(k).fit(X, y).predict(grid).reshape(200, 200)
    figure, (plane, curve) = plt.subplots(1, 2, figsize=(8.2, 3.4), layout="none")
    plane.imshow(regions, extent=(30, 61, 11.5, 22.5), origin="lower", aspect="auto", alpha=0.3)
    plane.scatter(*X.T, c=y, s=12)
    curve.plot(range(1, 121), errors, k, errors[k - 1], "o")
    plt.show()
"""

# Logs the time of each input, and of each picture once it is decoded.
STOPWATCH = """() => {
    window.inputs = [];
    window.pictures = [];
    for (const kind of ['keydown', 'pointermove'])
        addEventListener(kind, event => inputs.push(event.timeStamp), true);
    document.addEventListener('load', ({target: image}) => {
        const sharp = image.src?.startsWith('data:image/png');
        const note = () => { pictures.push({at: performance.now(), sharp}); window.look?.(); };
        image.decode?.().then(note, note);
    }, true);
}"""

# The pictures since the latest input, once there is one, or a sharp one.
SINCE_INPUT = """sharp => new Promise((resolve, reject) => {
    const from = inputs.at(-1);
    setTimeout(reject, 30000, 'No new picture came.');
    (window.look = () => {
        const since = pictures.filter(p => p.at > from).map(p => ({...p, at: p.at - from}));
        if (since.length && (!sharp || since.at(-1).sharp)) resolve(since);
    })();
})"""


@contextlib.contextmanager
def watched_lab(sources, scale=1):
    """JupyterLab in a 1280 × 720 page, with these cells run and the stopwatch going."""
    warm_up()  # or the server would compile in the background while we measure
    page = {"viewport": {"width": 1280, "height": 720}, "device_scale_factor": scale}
    with tempfile.TemporaryDirectory() as scratch, running_lab(Path(scratch), **page) as lab:
        lab.write("race", *sources)
        lab.open("race")
        lab.run_all()
        lab.page.wait_for_timeout(5000)  # the page is still laying out what the cells have shown
        lab.page.evaluate(STOPWATCH)
        yield lab


def median_wait(page, actions):
    """Each action is taken when the one before has its picture."""
    waits = []
    for action in actions:
        action()
        waits.append(page.evaluate(SINCE_INPUT, False)[0]["at"])
    return statistics.median(waits)


def slide(page, control, presses=STEPS):
    """Go up a control with the arrow key from its start, and back down if it ends."""
    last = control.evaluate("c => c.options ? c.options.length - 1 : +(c.max || 99)")
    control.press("Home")
    page.wait_for_timeout(400)
    keys = (["ArrowUp"] * last + ["ArrowDown"] * last) * presses
    if control.evaluate("c => 'options' in c"):
        keys = keys[last:]  # in a menu, down is forwards
    return median_wait(page, [lambda key=key: page.keyboard.press(key) for key in keys[:presses]])


def drag(page, picture, start, moves=STEPS):
    """The median wait for single moves; then, after a fast sweep, the pictures still to come."""
    box = picture.bounding_box()
    x, y = box["x"] + start[0] * box["width"], box["y"] + (1 - start[1]) * box["height"]
    across, up = box["width"] / 150, box["height"] / 80 * (1 if start[1] < 0.5 else -1)
    page.mouse.move(x, y)
    page.mouse.down()
    page.wait_for_timeout(300)
    outwards = [(x - across * i, y - 2 * up * i) for i in range(moves // 2 + 1)]
    places = outwards[1:] + outwards[-2::-1]
    wait = median_wait(page, [lambda at=at: page.mouse.move(*at) for at in places])
    page.mouse.move(x + 12 * across, y, steps=30)
    after = page.evaluate(SINCE_INPUT, True)
    page.mouse.up()
    return wait, len(after) - 1, after[-1]["at"]


def row(lab, name, fill):
    page, cell = lab.page, lab.cell(f"experiments.{name}(")
    frame = cell.locator(".nnlib-experiment")
    frame.scroll_into_view_if_needed()
    if fill:
        frame.get_by_role("button", name="Fill screen").click()
    slider = slide(page, frame.locator(".nnlib-main :is([type=range], select)"))
    picture, tools = frame.locator(".nnlib-picture[tabindex]"), frame.get_by_label("pointer")
    printed = cell.locator("[data-mime-type$=stdout]").all_inner_texts()
    drags = []
    names = tools.locator("option").all_text_contents() or ["drags"] * picture.count()
    for tool in (tool for tool in names if tool.startswith("drags")):
        frame.get_by_role("button", name="Reset").click()
        page.wait_for_timeout(300)
        if len(names) > 1:
            tools.select_option(tool)
        drags.append(drag(page, picture, [float(share) for share in printed[0].split()]))
    if fill:
        frame.get_by_role("button", name="Leave full screen").click()
    return slider, [max(column) for column in zip(*drags, strict=True)]


def measure(scale):
    """The median seconds for our `decision_regions`, and for the peer, as k goes up from 1."""
    sharpness = f"set_matplotlib_formats('{'retina' if scale == 2 else 'png'}')"
    peer = f"from matplotlib_inline.backend_inline import set_matplotlib_formats\n{sharpness}{PEER}"
    with watched_lab([f"{STYLE}experiments.decision_regions()", peer], scale) as lab:
        sliders = (lab.cell(text).get_by_role("slider") for text in ("experiments", "interact"))
        return [slide(lab.page, slider) / 1000 for slider in sliders]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=experiments.__all__, metavar="NAME")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument("--fill", action="store_true", help="fill a screen of 1920 × 1080")
    options = parser.parse_args()
    sources = [OURS.format(style=STYLE, name=name) for name in options.names]
    print("| Experiment | Slider | Pointer | Frames after a fast drag | Sharp after |")
    print("|---|--:|--:|--:|--:|")
    slowest = 0
    with watched_lab(sources, options.scale) as lab:
        if options.fill:
            lab.page.set_viewport_size({"width": 1920, "height": 1080})
        for name in options.names:
            slider, dragged = row(lab, name, options.fill)
            pointer = "{:.0f} ms | {} | {:.0f} ms".format(*dragged) if dragged else " | | "
            print(f"| `{name}` | {slider:.0f} ms | {pointer} |", flush=True)
            slowest = max(slowest, slider, *dragged[:1])
    print(f"\nThe slowest median is {slowest:.0f} ms. The target is {TARGET} ms.")


if __name__ == "__main__":
    main()

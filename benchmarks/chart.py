"""The ratios as a bar chart."""

from matplotlib.figure import Figure

from nnlib.plots.style import BLUE, use_style


def draw(comparisons, path):
    use_style()
    figure = Figure(figsize=(9, 1.2 + 0.36 * len(comparisons)))
    axes = figure.subplots()
    names = [f"{row.name}\nagainst {row.peer.split(',')[0]}" for row in comparisons]
    ratios = [row.ratio for row in comparisons]
    bars = axes.barh(names, [ratio - 1 for ratio in ratios], left=1, color=BLUE)
    axes.bar_label(bars, [f"{ratio:.1f}×" for ratio in ratios], padding=3)
    axes.set(xscale="log", xlabel="The peer's time divided by nnlib's (log scale)")
    ticks = [1, 2, 5, 10, 20, 50, 100, 200]
    axes.set_xticks(ticks, map(str, ticks))
    axes.set(xlim=(min(1, 0.9 * min(ratios)), 1.4 * max(ratios)), ylim=(len(ratios) - 0.4, -0.6))
    axes.minorticks_off()
    axes.tick_params(axis="y", labelsize=8, length=0)
    figure.savefig(path, dpi=130)

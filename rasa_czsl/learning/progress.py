"""Reports training progress: a progress bar, and TensorBoard logs if they are configured."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from statistics import mean

from torch import Tensor
from tqdm import tqdm

from rasa_czsl.errors import CZSLError
from rasa_czsl.settings import Settings


@contextmanager
def track_progress(
    settings: Settings, step_count: int | None, steps_per_epoch: int
) -> Iterator[Callable[[dict[str, Tensor]], None]]:
    """Yields a function to call with each step's losses."""
    log_interval = 1 if settings.tensorboard_log_level == "batch" else max(1, steps_per_epoch)
    pending_losses: list[dict[str, float]] = []
    with ExitStack() as stack:
        write_scalar = _open_writer(settings.tensorboard_log_directory, stack)
        progress_bar = stack.enter_context(
            tqdm(total=step_count, desc="Training CZSL-Adv", unit="step")
        )
        step = 0

        def flush_losses() -> None:
            for name in {name for losses in pending_losses for name in losses}:
                write_scalar(
                    f"loss/{name}",
                    mean(losses[name] for losses in pending_losses if name in losses),
                    step,
                )
            pending_losses.clear()

        def on_step(losses: dict[str, Tensor]) -> None:
            nonlocal step
            step += 1
            progress_bar.update()
            values = {name: loss.item() for name, loss in losses.items()}
            pending_losses.append(values | {"total": sum(values.values())})
            if step % log_interval == 0:
                flush_losses()

        yield on_step
        flush_losses()


def _open_writer(log_directory: str | None, stack: ExitStack) -> Callable[[str, float, int], None]:
    if not log_directory:
        return lambda name, value, step: None
    from torch.utils.tensorboard import SummaryWriter  # Rasa installs TensorBoard

    # DIET's directory layout, so that one TensorBoard instance shows both.
    run_directory = Path(
        log_directory, "CZSLEntityExtractor", f"{datetime.now():%Y%m%d-%H%M%S}", "train"
    )
    try:
        run_directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CZSLError(
            f"Set `tensorboard_log_directory` to a writable directory. ({error})"
        ) from error
    return stack.enter_context(SummaryWriter(run_directory)).add_scalar

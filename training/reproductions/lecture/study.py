"""A reproduction's experiments, the function that runs one, and its result table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from training.harness.sweeps import Record, RunConfig
from training.harness.tables import format_markdown_table

SEEDS = (0, 1, 2)
CZSL_SYSTEM = "rasa_czsl"


class PublishedResults(NamedTuple):
    title: str
    figures: Mapping[str, str]  # keyed by a row's field values, joined by spaces


class Study(NamedTuple):
    experiments: Sequence[RunConfig]
    run: Callable[[RunConfig, Path], Record]
    metric_titles: Mapping[str, str]  # by key in a record
    row_fields: tuple[str, ...] = ("system",)  # of an experiment
    column_field: str = ""  # each metric gets a column for each value of this field
    plot: Callable[[Sequence[Record], Path], None] | None = None
    published: PublishedResults | None = None

    def format_table(self, records: Sequence[Record]) -> str:
        """Means over seeds, with the standard deviation where there are several."""
        values = defaultdict(list)
        for record in records:
            row = tuple(str(record[field]) for field in self.row_fields)
            for key in self.metric_titles.keys() & record.keys():
                values[row, (key, record.get(self.column_field, ""))].append(record[key])
        present = {column for _, column in values}
        columns = [
            column_key
            for key in self.metric_titles
            for column_key in sorted(present)
            if column_key[0] == key
        ]
        titles = (self.metric_titles[key].format(value) for key, value in columns)
        table = [[*map(str.capitalize, self.row_fields), *titles]]
        for row in dict.fromkeys(row for row, _ in values):
            table.append(
                [*row, *(_format_mean(values.get((row, column_key), [])) for column_key in columns)]
            )
        if self.published:
            table[0].append(self.published.title)
            for table_row in table[1:]:
                table_row.append(
                    self.published.figures.get(" ".join(table_row[: len(self.row_fields)]), "")
                )
        return format_markdown_table(table)


def _format_mean(values: Sequence[float]) -> str:
    if len(values) > 1:
        return f"{mean(values):.1f} ± {stdev(values):.1f}"
    return f"{values[0]:.1f}" if values else ""

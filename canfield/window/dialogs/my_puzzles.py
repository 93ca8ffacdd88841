"""The player's place among the puzzles: the rating, the themes, and each puzzle tried."""

from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QWidget

from canfield.engine.puzzles.book import PuzzleBook
from canfield.engine.puzzles.standing import Standing
from canfield.language import tr
from canfield.solver.puzzles.puzzle import Puzzle, PuzzleTheme, puzzles_by_id
from canfield.window.dialogs.chart import Chart, ChartData, Series
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.tables import FigureGrid, text_table
from canfield.wording import puzzle_wording as wording
from canfield.wording.dates import day_in_figures

_MOST_POINTS = 40
_CURVE_COLOUR = "#2e8b57"
_ROUND, _AXIS_UNIT = 100, 400  # points of rating, so that the grid falls on round figures


class MyPuzzles(Dialog):
    theme_chosen = Signal(object)
    """A `PuzzleTheme`, or None for all."""
    puzzle_chosen = Signal(object)
    link_wanted = Signal(object)

    def __init__(self, parent: QWidget, book: PuzzleBook, theme: PuzzleTheme | None) -> None:
        super().__init__(parent, tr("My puzzles"))
        self._standing, self._under_way = book.standing(), book.under_way()
        self._add_rating()
        self._add_themes(theme)
        self._add_list()
        self.resize_within_screen(760, 660 if self._standing.attempts else 400)

    def _add_rating(self) -> None:
        standing = self._standing
        self.figures = FigureGrid(3)
        self.figures.show_figures(
            {
                tr("Your rating"): str(standing.rating),
                tr("Solved today"): wording.score_words(standing.score_of_day(date.today())),
                tr("Solved at the first try"): wording.score_words(standing.score),
            }
        )
        self.content.addWidget(self.figures)
        if standing.attempts:
            self.content.addWidget(Chart(_curve(standing)), 1)

    def _add_themes(self, chosen: PuzzleTheme | None) -> None:
        weakest = self._standing.weakest_theme
        self.weakness = paragraph(wording.weakness_words(self._standing))
        self.practise_button = QPushButton(tr("Practise"), autoDefault=False)
        self.practise_button.clicked.connect(lambda: self._play_theme(weakest))
        self._add_line(self.weakness, self.practise_button)
        self.practise_button.setVisible(weakest is not None)

        themes = [None, *PuzzleTheme]
        self.themes = QComboBox()
        self.themes.setAccessibleName(tr("Theme"))
        self.themes.addItems([wording.theme_choice(it, self._standing) for it in themes])
        self.themes.setCurrentIndex(themes.index(chosen))
        self.play_button = QPushButton(tr("&Play a puzzle"), autoDefault=False)
        self.play_button.clicked.connect(
            lambda: self._play_theme(themes[self.themes.currentIndex()])
        )
        self._add_line(self.themes, self.play_button)

    def _add_line(self, widget: QWidget, button: QPushButton) -> None:
        line = QHBoxLayout()
        line.addWidget(widget, 1)
        line.addWidget(button)
        self.content.addLayout(line)

    def _add_list(self) -> None:
        tried = (it.puzzle for it in reversed(self._standing.attempts))
        self.puzzles = [puzzles_by_id()[it] for it in dict.fromkeys((*self._under_way, *tried))]
        headings = tr("Puzzle"), tr("Date"), tr("Theme"), tr("Difficulty"), tr("Result")
        self.list = text_table(tr("My puzzles"), headings, list(map(self._cells, self.puzzles)))
        header = self.list.horizontalHeader()
        header.setSectionResizeMode(header.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(headings.index(tr("Theme")), header.ResizeMode.Stretch)
        self.content.addWidget(self.list, 1)
        self.retry_button, self.copy_button = self.add_button(""), self.add_button("")
        self.retry_button.clicked.connect(self._retry)
        self.copy_button.clicked.connect(self._copy_link)
        self.list.activated.connect(self._retry)
        self.list.selectionModel().currentRowChanged.connect(self._write_buttons)
        self.list.selectRow(0)
        self._write_buttons()
        self.list.setFocus(Qt.FocusReason.OtherFocusReason)

    def _cells(self, puzzle: Puzzle) -> list[str]:
        """The theme is a hint, so it only shows once the puzzle has been tried."""
        last = self._standing.last.get(puzzle.id)
        return [
            str(puzzle.number),
            day_in_figures(date.fromisoformat(last.day)) if last else "",
            wording.theme_name(puzzle.theme) if last else "",
            str(puzzle.rating),
            wording.result_name(self._standing.result(puzzle.id)),
        ]

    @property
    def _chosen(self) -> Puzzle | None:
        index = self.list.currentIndex()
        return self.puzzles[index.row()] if index.isValid() else None

    def _write_buttons(self) -> None:
        puzzle = self._chosen
        is_under_way = puzzle is not None and puzzle.id in self._under_way
        self.retry_button.setText(tr("&Resume") if is_under_way else tr("T&ry again"))
        self.copy_button.setText(tr("Copy the &link"))
        for button in (self.retry_button, self.copy_button):
            button.setEnabled(puzzle is not None)

    def _play_theme(self, theme: PuzzleTheme | None) -> None:
        self.accept()
        self.theme_chosen.emit(theme)

    def _retry(self) -> None:
        self.accept()
        self.puzzle_chosen.emit(self._chosen)

    def _copy_link(self) -> None:
        self.link_wanted.emit(self._chosen)
        self.copy_button.setText(tr("Copied!"))


def _curve(standing: Standing) -> ChartData:
    ratings = standing.ratings
    every = -(-len(ratings) // _MOST_POINTS)
    counts = range(len(ratings) - 1, -1, -every)[::-1]
    floor = (min(ratings) - 1) // _ROUND * _ROUND
    span = ((max(ratings) - floor) // _AXIS_UNIT + 1) * _AXIS_UNIT
    return ChartData(
        tr("Your rating over time"),
        tr("Puzzles tried"),
        tr("Rating"),
        list(map(str, counts)),
        [Series(tr("Rating"), _CURVE_COLOUR, [ratings[it] - floor for it in counts])],
        span,
        write=lambda height: str(round(floor + height)),
        lines=True,
    )

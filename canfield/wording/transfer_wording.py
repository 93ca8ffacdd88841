"""What an export or an import did."""

from canfield.language import tr
from canfield.storage.transfer import Exported, Imported


def report_words(report: Exported | Imported) -> str:
    if isinstance(report, Exported):
        sentences = [tr("%n game(s) exported.", "", report.games)]
    else:
        sentences = [tr("%n new game(s).", "", report.new_games)]
        if report.further_games:
            sentences.append(tr("%n game(s) brought up to date.", "", report.further_games))
    if report.skipped_games:
        sentences.append(tr("%n unreadable game(s) skipped.", "", report.skipped_games))
    if isinstance(report, Imported) and report.skipped_rows:
        sentences.append(tr("%n other unreadable line(s) skipped.", "", report.skipped_rows))
    return " ".join(sentences)

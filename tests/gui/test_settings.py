import threading

from PySide6.QtCore import Qt

from pie_annotator.gui.widgets.waiting import Waiting
from pie_annotator.gui.window.settings_dialog import SettingsDialog
from pie_annotator.learning.encoding.encoders import GBERT
from pie_annotator.workflows.downloads import disk
from pie_annotator.workflows.system import installation
from pie_annotator.workflows.system.paths import cache_folder
from pie_annotator.workflows.system.preferences import Preferences
from tests.samples import write
from tests.servers import no_network  # noqa: F401


def open_settings(user):
    user.menu("settings")
    return user.dialog(SettingsDialog)


def open_page(user):
    dialog = open_settings(user)
    dialog.tabs.setCurrentWidget(dialog.setup)
    user.until(dialog.setup.fetch.isEnabled)
    return dialog.setup


def test_the_language_of_the_window_is_saved_and_explained_in_both(newcomer):
    dialog = open_settings(user := newcomer.start())
    dialog.interface_language.choose("de")
    assert "next start" in (hint := dialog.interface_language.accessibleDescription())
    assert "nächsten Start" in hint
    user.click(dialog.proceed)
    assert Preferences.load().interface_language == "de"


def test_the_page_names_the_size_fetches_and_reports_what_failed(newcomer, servers):
    servers.absent = {GBERT.name}
    page = open_page(user := newcomer.start())
    assert page.fetch.text() == "Download 480 MB"
    user.click(page.fetch)
    assert "404" in user.message()
    user.until(lambda: page.fetch.text() == "Download 442 MB")
    assert page.table.topLevelItem(1).text(3) == "downloaded"


def test_cancel_ends_a_download_and_the_next_goes_on_from_there(newcomer, servers):
    servers.cuts, servers.hangs = [3000], True
    page = open_page(user := newcomer.start())
    page.table.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    user.click(page.fetch)
    user.until(lambda: servers.asked)
    user.dialog(Waiting).reject()
    user.until(page.fetch.isEnabled)
    assert not (cache_folder() / "pipelines").exists()
    servers.over.set()
    user.until(lambda: "download" not in [each.name for each in threading.enumerate()])
    user.click(page.fetch)
    assert "undamaged" in user.message()
    assert servers.starts == [0, 3000]


def test_the_first_screen_says_the_size_of_the_download(newcomer):
    assert "480 MB for German" in newcomer.start().window.welcome.uses_model.text()


def test_a_card_that_is_not_used_is_explained_beside_the_device(newcomer, monkeypatch):
    monkeypatch.setattr(installation, "device_notice", lambda: "Update the driver. " * 15)
    dialog = open_settings(user := newcomer.start())
    for tab, notice in ((1, dialog.gpu_notice), (2, dialog.setup.gpu_notice)):
        dialog.tabs.setCurrentIndex(tab)
        user.until(notice.isVisible)
        assert notice.text().startswith("Update the driver.")
    user.until(dialog.setup.fetch.isEnabled)
    assert dialog.height() < 700


def test_nothing_slow_runs_on_the_windows_thread(newcomer, monkeypatch):
    threads = []

    def noting(answer):
        return lambda: threads.append(threading.current_thread()) or answer

    monkeypatch.setattr(installation, "best_device", noting("cuda"))
    monkeypatch.setattr(disk, "usage", noting(disk.Usage(2_500_000_000, 1, 0)))
    page = open_page(user := newcomer.start())
    user.until(lambda: (page.cache.text(), page.device.text()) == ("2.5 GB", "NVIDIA GPU (CUDA)"))
    assert threading.main_thread() not in threads


def test_labelling_and_training_go_on_after_the_cache_is_cleared(user):
    user.wait_for_evidence()
    page = open_page(user)
    user.until(lambda: page.cache.text().endswith("MB"))
    unused = write(cache_folder() / "predictions" / f"{'0' * 16}.sqlite", "")
    user.click(page.clear)
    assert "labels" in user.message("Clear the cache")
    user.until(lambda: not unused.exists())
    page.window().reject()
    user.activate()
    user.press("1")
    user.wait_for_evidence()
    models = len(user.project.file.saved_models())
    user.menu("retrain")
    user.until(lambda: len(user.project.file.saved_models()) > models)
    assert user.annotation("s0").label == "literal"

"""What `voila_app.py` takes for granted. If one of these fails, read Voilà's changes first."""

import inspect
import re
from pathlib import Path

import pytest
from nbconvert import Exporter
from voila.app import Voila
from voila.handler import VoilaHandler
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

import chalkdeck


def test_no_other_file_imports_voila():
    files = Path(chalkdeck.__file__).parent.rglob("*.py")
    importing = re.compile(r"^\s*(from|import) voila\b", re.MULTILINE)
    assert [f.name for f in files if importing.search(f.read_text("utf-8"))] == ["voila_app.py"]


@pytest.mark.parametrize(
    ("function", "owner", "used"),
    [
        (
            VoilaHandler.get_generator,
            "kernel_manager",
            {
                "notebook_data",
                "get_pool_size",
                "get_rendered_notebook",
                "start_kernel",
                "get_kernel",
            },
        ),
        (NotebookRenderer, "contents_manager", {"get"}),
    ],
)
def test_our_stand_ins_are_asked_for_nothing_new(function, owner, used):
    assert set(re.findall(rf"self\.{owner}\.(\w+)", inspect.getsource(function))) == used


@pytest.mark.parametrize(
    ("function", "phrases"),
    [
        (Voila.start, ["connection_dir =", "init_settings()", "init_handlers()", "self.listen()"]),
        (Voila.setup_template_dirs, ["self.static_paths ="]),
        (Voila.init_handlers, ["/channels", "/voila/api/shutdown/", "/voila/render/"]),
        (Voila.init_settings, ["allowed_message_types", "multi_kernel_manager_class"]),
        (VoilaHandler.get_generator, ["except AttributeError", "path=cwd", "env=kernel_env"]),
        (VoilaHandler.get_generator, ["voila_heartbeat()"]),
        (VoilaHandler.get_generator, ["= get_page_config(**page_config_kwargs)"]),
        (NotebookRenderer.initialize, ["self.exporter = VoilaExporter("]),
        (Exporter.__init__, ["self._init_preprocessors()"]),
        (get_page_config, ["fullStaticUrl", "fullLabextensionsUrl", "federated_extensions"]),
    ],
)
def test_voila_still_goes_the_way_that_we_step_into(function, phrases):
    assert [each for each in phrases if each not in inspect.getsource(function)] == []

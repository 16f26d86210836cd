"""Chalkdeck for a whole school, on one Linux machine. See docs/hosting.md."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)

# Pupils log in with their accounts on this machine, if those are in the group "pupils".
c.PAMAuthenticator.allowed_groups = {"pupils"}
# Only the school's HTTPS proxy, on the same machine, talks to the hub.
c.JupyterHub.ip = "127.0.0.1"

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.environment = {"JUPYTERHUB_SINGLEUSER_APP": "jupyter_server.serverapp.ServerApp"}
c.Spawner.notebook_dir = str(Path(__file__).resolve().parent.parent)
c.Spawner.default_url = "/chalkdeck/"
c.Spawner.args = [
    "--ServerApp.jpserver_extensions=chalkdeck.server.extension=True",
    "--ServerApp.terminals_enabled=False",
    # Give the memory back: a kernel five minutes after its tab has gone, a server after an hour.
    "--MappingKernelManager.cull_idle_timeout=300",
    "--ServerApp.shutdown_no_activity_timeout=3600",
]
# A whole class logs in at the same moment.
c.Spawner.http_timeout = c.Spawner.start_timeout = 180

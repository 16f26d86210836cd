"""System packages, where there is apt and the right to use it."""

import os
import shutil
import subprocess
import sys


def install(packages: list[str]) -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if os.geteuid() != 0:
        if not shutil.which("sudo"):
            return
        command = ["sudo", "--non-interactive", *command]
    subprocess.call([*command, "update"])
    subprocess.call([*command, "install", "--yes", "--no-install-recommends", *packages])


def offers(package: str) -> bool:
    command = ["apt-cache", "show", package]
    return bool(shutil.which("apt-cache") and subprocess.run(command, capture_output=True).stdout)

@echo off
rem Double-click this file to start Chalkdeck on Windows.
chcp 65001 >nul
pushd "%~dp0"

rem Each is tried out, because Windows has a "python" that only points to its store.
set "CHALKDECK_PYTHON="
python -c "" >nul 2>&1 && set "CHALKDECK_PYTHON=python"
py -3 -c "" >nul 2>&1 && set "CHALKDECK_PYTHON=py -3"
if not defined CHALKDECK_PYTHON (
    echo Chalkdeck needs Python 3.11 or newer: https://www.python.org/downloads/
    echo 請先安裝 Python 3.11 以上的版本。
    echo Python 3.11 以降をインストールしてください。
    pause
    exit /b 1
)

%CHALKDECK_PYTHON% start.py %*
if errorlevel 1 (
    pause
    exit /b 1
)

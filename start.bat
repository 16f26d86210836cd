@echo off
rem Double-click this file to start Chalkdeck on Windows.
chcp 65001 >nul
pushd "%~dp0"

if not exist start.py (
    echo Unzip the whole Chalkdeck folder first: right-click the ZIP file and choose Extract All.
    echo 請先把整個 Chalkdeck 資料夾解壓縮：在 ZIP 檔上按右鍵，選「解壓縮全部」。
    echo 先に ZIP ファイルを右クリックし、「すべて展開」を選んでください。
    pause
    exit /b 1
)

rem Those that the pins are proved for come first.
rem Each is tried out, because Windows has a "python" that only points to its store.
set "CHALKDECK_PYTHON="
for %%P in ("py -3.14" "py -3.13" "py -3.12" "py -3.11" "python" "py -3") do if not defined CHALKDECK_PYTHON (
    %%~P -c "import tomllib" <nul >nul 2>&1 && set "CHALKDECK_PYTHON=%%~P"
)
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

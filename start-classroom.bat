@echo off
rem Double-click this file to let pupils join from their own devices, on Windows.
call "%~dp0start.bat" serve --classroom %*

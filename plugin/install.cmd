@echo off
rem Copies the plugin into BakkesMod and has it loaded at every start.
if not exist "%~dp0bin\runback.exe" goto not_unpacked
"%~dp0bin\runback.exe" plugin install
set result=%errorlevel%
pause
exit /b %result%

:not_unpacked
echo Unpack the whole zip first, and then run this again.
pause
exit /b 1

@echo off
rem Copies the plugin into BakkesMod and has it loaded at every start.
setlocal
set "root=%APPDATA%\bakkesmod\bakkesmod"
set "list=%root%\cfg\plugins.cfg"

if not exist "%root%\plugins\" goto no_bakkesmod
copy /y "%~dp0runback.dll" "%root%\plugins\runback.dll" >nul
if errorlevel 1 goto no_copy
if not exist "%root%\data\runback\" mkdir "%root%\data\runback"
for /f "usebackq delims=" %%l in ("%list%") do if /i "%%l"=="plugin load runback" goto installed
echo.>>"%list%"
echo plugin load runback>>"%list%"

:installed
echo Installed. Start the game, open freeplay, press F2 and choose Plugins, runback.
pause
exit /b 0

:no_bakkesmod
echo BakkesMod was not found. Install it, start it once, and run this again.
pause
exit /b 1

:no_copy
echo runback.dll could not be copied. Unpack the whole zip, close the game, and run this again.
pause
exit /b 1

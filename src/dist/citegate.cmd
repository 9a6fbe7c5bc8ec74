@echo off
rem Starts citegate from the unpacked archive. JAVA_HOME picks the Java; CITEGATE_JAVA_OPTS adds JVM flags.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto nojava) else (where /q java || goto nojava)

rem The optimising compiler pays for itself only in a process that runs for long.
set "COMPILER=-XX:TieredStopAtLevel=1"
if "%~1"=="watch" set "COMPILER=-XX:+TieredCompilation"
if "%~1"=="worker" set "COMPILER=-XX:+TieredCompilation"
if "%~1"=="serve" set "COMPILER=-XX:+TieredCompilation"

"%JAVA%" %COMPILER% -XX:+UseSerialGC %CITEGATE_JAVA_OPTS% -jar "%~dp0..\lib\citegate.jar" %*
exit /b %ERRORLEVEL%

:nojava
echo citegate: needs Java 17 or later, on the PATH or in JAVA_HOME 1>&2
exit /b 2

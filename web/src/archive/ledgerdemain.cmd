@echo off
rem Runs the jar beside this script. JAVA_OPTS holds flags for Java, such as -Xmx2g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:+ExitOnOutOfMemoryError %JAVA_OPTS% -jar "%~dp0ledgerdemain.jar" %*
if %ERRORLEVEL% equ 9009 echo Ledgerdemain needs Java 17 or newer. Install it, or set JAVA_HOME to where it is. 1>&2
exit /b %ERRORLEVEL%

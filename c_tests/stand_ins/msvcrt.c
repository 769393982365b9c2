// Stands in for the start-up code of Microsoft's C runtime, which comes only with Visual Studio.
#ifdef FOR_DLL
int _DllMainCRTStartup(void) { return 1; }
#else
int main(void);
void exit(int status);
int printf(const char *format, ...);

void mainCRTStartup(void) { exit(main()); }
void print(const char *text) { printf("%s", text); }
#endif

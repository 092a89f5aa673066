/* This stands in for Windows' class UISettings, which Wine 8 lacks. Qt aborts without it. */
#include <windows.h>

typedef struct { BYTE alpha, red, green, blue; } Colour;

static HRESULT WINAPI as_any_interface(void *self, REFIID wanted, void **result) { *result = self; return S_OK; }
static ULONG WINAPI count_reference(void *self) { return 1; }
static HRESULT WINAPI unknown(void *self) { return E_NOTIMPL; }
#define INSPECTABLE as_any_interface, count_reference, count_reference, unknown, unknown, unknown

static HRESULT WINAPI get_colour(void *self, int kind, Colour *result) { *result = (Colour){255, 0, 120, 215}; return S_OK; }
static void *settings_methods[] = {INSPECTABLE, get_colour}, *settings = settings_methods;

static HRESULT WINAPI activate(void *self, void **result) { *result = &settings; return S_OK; }
static void *factory_methods[] = {INSPECTABLE, activate}, *factory = factory_methods;

__declspec(dllexport) HRESULT WINAPI DllGetActivationFactory(void *name, void **result) { *result = &factory; return S_OK; }

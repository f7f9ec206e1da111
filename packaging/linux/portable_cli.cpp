// What link_portable_cli adds to the command line's objects.
#include <curl/curl.h>
#include <unistd.h>

#include <initializer_list>

extern "C" {

// glibc 2.32 added this hint, which lets libstdc++'s headers skip atomic operations. False is always right.
char __libc_single_threaded = 0;

CURL* __real_curl_easy_init();

// A system's libcurl knows where that system keeps its certificates. The one that is linked in has to be told.
CURL* __wrap_curl_easy_init() {
    CURL* easy = __real_curl_easy_init();
    for (const char* bundle :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"}) {
        if (access(bundle, R_OK) == 0) {
            curl_easy_setopt(easy, CURLOPT_CAINFO, bundle);
            break;
        }
    }
    return easy;
}
}

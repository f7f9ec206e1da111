#include "core/pools/transport/http_client.h"

#include "core/pools/transport/transfer.h"

#include <list>

namespace headframe {

struct HttpClient::Exchange {
    Exchange(CurlLoop& loop, const Endpoint& endpoint, HttpRequest asked)
        : request(std::move(asked)),
          transfer(loop, endpoint, Transfer::Purpose::HttpRequest, endpoint.path + request.path) {
        CURL* easy = transfer.handle();
        curl_easy_setopt(easy, CURLOPT_USERAGENT, "Headframe/" HEADFRAME_VERSION);
        curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
        curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, &Exchange::onData);
        curl_easy_setopt(easy, CURLOPT_WRITEDATA, this);
        if (!request.body.isEmpty()) {
            addHeader("Content-Type: " + request.contentType);
            // Without `Expect`, a large block does not wait a round trip for permission.
            addHeader("Expect:");
            curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
            curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request.body.constData());
        }
        for (const auto& [name, value] : request.headers.asKeyValueRange())
            addHeader(name + ": " + value);
        curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers.get());
        if (!request.user.isEmpty() || !request.password.isEmpty()) {
            curl_easy_setopt(easy, CURLOPT_USERNAME, request.user.toUtf8().constData());
            curl_easy_setopt(easy, CURLOPT_PASSWORD, request.password.toUtf8().constData());
            curl_easy_setopt(easy, CURLOPT_HTTPAUTH,
                             request.login == HttpLogin::Digest ? CURLAUTH_DIGEST : CURLAUTH_BASIC);
        }
    }

    void addHeader(const QByteArray& line) {
        headers.reset(curl_slist_append(headers.release(), line.simplified().constData()));
    }

    static size_t onData(char* data, size_t /*one*/, size_t size, void* self) {
        auto* exchange = static_cast<Exchange*>(self);
        const auto bytes = static_cast<qsizetype>(size);
        if (exchange->body.size() + bytes > exchange->request.largestReplyBytes)
            return CURL_WRITEFUNC_ERROR;
        exchange->body.append(data, bytes);
        return size;
    }

    HttpReply reply() const {
        long status = 0;
        curl_easy_getinfo(transfer.handle(), CURLINFO_RESPONSE_CODE, &status);
        HttpReply whole{static_cast<int>(status), body};
        for (curl_header* header = nullptr;
             (header = curl_easy_nextheader(transfer.handle(), CURLH_HEADER, -1, header)) != nullptr;)
            whole.headers.insert(QByteArray(header->name).toLower(), header->value);
        return whole;
    }

    const HttpRequest request;
    QByteArray body;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr, curl_slist_free_all};
    Transfer transfer;
};

struct HttpClient::State {
    Endpoint endpoint;
    CurlLoop loop;
    std::list<Exchange> exchanges;
};

HttpClient::HttpClient(Endpoint endpoint, QObject* parent) : QObject(parent), m_state(std::make_unique<State>()) {
    m_state->endpoint = std::move(endpoint);
    m_state->loop.setParent(this);
}

HttpClient::~HttpClient() = default;

void HttpClient::send(const HttpRequest& request, std::function<void(const HttpOutcome&)> done) {
    auto& exchanges = m_state->exchanges;
    const auto exchange = exchanges.emplace(exchanges.end(), m_state->loop, m_state->endpoint, request);
    exchange->transfer.start([&exchanges, exchange, done = std::move(done)](const std::optional<Failure>& failure) {
        const HttpOutcome outcome = failure ? HttpOutcome(tl::unexpected(*failure)) : exchange->reply();
        exchanges.erase(exchange);
        done(outcome);
    });
}

void HttpClient::cancelAll() {
    m_state->exchanges.clear();
}

} // namespace headframe

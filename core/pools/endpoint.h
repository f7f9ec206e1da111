#pragma once

#include "core/settings/settings.h"
#include "core/types/utilities/bytes.h"
#include "core/types/utilities/result.h"

namespace headframe {

/// Where a pool or node is, and how to get there.
struct Endpoint {
    /// An `http://` or `https://` URL. Everything else is stratum.
    bool isNode = false;
    bool tls = false;
    /// Lower case, and an IPv6 address without its brackets.
    QString host;
    quint16 port = 0;
    /// A node URL's path and query, percent-encoded and without a final slash, or empty.
    QString path;
    /// From the settings, or else from inside the URL.
    QString user;
    QString password;
    /// The dialect that the URL's scheme or host hints at, or empty.
    QString dialect;
    /// As libcurl takes it, or empty for a direct connection. It can hold a password.
    QString proxy;
    /// The SHA-256 of the one certificate to trust.
    std::optional<Hash256> fingerprint;
    /// A PEM file of certificate authorities, or empty for the system's.
    QString authorityFile;
    /// Neither pool nor node, so the owner has no fingerprint to enter for it.
    bool isWebService = false;

    /// `host:port`, never credentials.
    QString label() const;
};

/// Reads URL, proxy and fingerprint as pools print them and people paste them. Refuses a wallet secret in any
/// field, and cuts a wallet's URI to its address. No error repeats a password.
Result<Endpoint> parseEndpoint(const PoolSettings& pool);

/// The same for a web service's `http://` or `https://` URL, whose path keeps its final slash. No error repeats any of
/// it.
Result<Endpoint> parseWebUrl(const QString& url, const QString& proxy = {});
/// Without the blanks, invisible characters and quotation marks that come along from a web page or a script.
QString unwrapped(QString text);

bool isNode(const PoolSettings& pool);
/// A pool's user or a node's payout address, as written. Empty where a node pays its own.
QString payeeOf(const PoolSettings& pool);

} // namespace headframe

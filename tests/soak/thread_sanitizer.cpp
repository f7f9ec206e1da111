// Qt is built without ThreadSanitizer and locks with futexes, so the order that it keeps between threads is invisible.
// This tells the sanitizer of that order and of no other. The linker sends our calls of the four functions here.

#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace {

/// A queued call: its sender comes before it, and it comes before its destruction, which either thread may do.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(&perform), m_call(call) { __tsan_release(this); }

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*equal*/) {
        auto* self = static_cast<OrderedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self);
            __tsan_release(QThread::currentThread());
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_call;
};

// With no zone named, each look at the clock reallocates it, under a lock of glibc's that is invisible too.
[[maybe_unused]] const bool zoneIsFixed = setenv("TZ", "UTC", 0) == 0;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's and the sanitizer's names
#define INVOKE_METHOD(prefix)                                                                                          \
    prefix##_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
#define START_IN_POOL(prefix) prefix##_ZN11QThreadPool5startESt8functionIFvvEEi
#define WAIT_FOR_THREAD(prefix) prefix##_ZN7QThread4waitE14QDeadlineTimer
#define WAIT_FOR_POOL(prefix) prefix##_ZN11QThreadPool11waitForDoneEi

extern "C" {
/// Qt's own allocations, such as events, which it hands between threads. Our code is checked wherever Qt calls it.
const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so.6";
}

bool INVOKE_METHOD(__real_)(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*);
void START_IN_POOL(__real_)(QThreadPool*, std::function<void()>, int);
bool WAIT_FOR_THREAD(__real_)(QThread*, QDeadlineTimer);
bool WAIT_FOR_POOL(__real_)(QThreadPool*, int);

bool INVOKE_METHOD(__wrap_)(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type,
                            void* result) {
    return INVOKE_METHOD(__real_)(receiver, new OrderedCall(call), type, result);
}

void START_IN_POOL(__wrap_)(QThreadPool* pool, std::function<void()> task, int priority) {
    auto* held = new std::function<void()>(std::move(task));
    __tsan_release(held);
    START_IN_POOL(__real_)(
        pool,
        [pool, held] {
            __tsan_acquire(held);
            (*held)();
            delete held;
            __tsan_release(pool);
        },
        priority);
}

bool WAIT_FOR_THREAD(__wrap_)(QThread* thread, QDeadlineTimer deadline) {
    const bool done = WAIT_FOR_THREAD(__real_)(thread, deadline);
    __tsan_acquire(thread);
    return done;
}

bool WAIT_FOR_POOL(__wrap_)(QThreadPool* pool, int milliseconds) {
    const bool done = WAIT_FOR_POOL(__real_)(pool, milliseconds);
    __tsan_acquire(pool);
    return done;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

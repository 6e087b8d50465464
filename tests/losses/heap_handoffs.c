// Work that goes to a thread from outside through the heap, while the request waits in a system call.
#include "cases.h"
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

typedef struct { int asked[2], answered[2]; double question, answer; } Job;
static Job *job, *model;

static void *serve(void *given) {
  Job *own = given;
  for (char token; read(own->asked[0], &token, 1) == 1; write(own->answered[1], &token, 1))
    own->answer = sin(own->question);
  return NULL;
}

static double served(const double *x, int n) {
  char token = 0;
  job->question = x[0];
  write(job->asked[1], &token, 1);
  read(job->answered[0], &token, 1); // LOST: served
  return x[1] * job->answer;
}

static double polled(const double *x, int n) {
  job->question = x[0];
  write(job->asked[1], "", 1);
  poll(&(struct pollfd){job->answered[0], POLLIN}, 1, -1); // LOST: polled
  return x[1] * job->answer;
}

static double slept(const double *x, int n) {
  job->question = x[0];
  write(job->asked[1], "", 1);
  usleep(1000); // LOST: slept
  return x[1] * job->answer;
}

// The same steps, with a log and a device in place of the thread.
static double logged(const double *x, int n) {
  char token = 0;
  model->question = x[0];
  write(model->asked[1], &token, 1);
  read(model->answered[0], &token, 1);
  usleep(1);
  return x[1] * model->answer;
}

int main(int argc, char **argv) {
  pthread_t thread;
  job = calloc(1, sizeof *job), model = calloc(1, sizeof *model);
  if (pipe(job->asked) || pipe(job->answered) || pthread_create(&thread, NULL, serve, job)) abort();
  LOST(served) LOST(polled) LOST_FORWARD(slept)
  model->asked[1] = model->answered[0] = open("/dev/null", O_RDWR), model->answer = 2;
  CHECK(logged);
  return verdict();
}

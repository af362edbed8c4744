/* Work in the background: its answer, its parts, and each way that it can end. */
#include "base/task.h"

#include "support/test.h"

#include <signal.h>
#include <unistd.h>

static void finish(struct task *task)
{
    while (task->state == TASK_RUNNING)
        task_collect(task);
}

static void count_to(const void *last, FILE *answer)
{
    for (int i = 0; i <= *(const int *)last; i++)
        fwrite(&i, sizeof i, 1, answer);
}

TEST(a_long_answer_arrives_whole_from_a_child_and_from_this_process)
{
    const int last = 100000;
    struct task task = {};
    for (int round = 0; round < 2; round++) {
        (round ? task_run : task_start)(&task, count_to, &last);
        finish(&task);
        assert_int_equal(task.state, TASK_DONE);
        assert_int_equal(task.size, (last + 1) * sizeof(int));
        const int *numbers = (void *)task.answer;
        for (int i = 0; i <= last; i++)
            assert_int_equal(numbers[i], i);
    }
    task_stop(&task);
}

static void begin_and_hang(const void *text, FILE *answer)
{
    fputs(text, answer);
    fflush(answer);
    pause();
}

TEST(a_part_can_be_read_while_the_work_goes_on_and_stopping_ends_the_child)
{
    struct task task = {};
    task_start(&task, begin_and_hang, "part");
    task_collect(&task);
    assert_int_equal(task.state, TASK_RUNNING);
    assert_string_equal(task.answer, "part");
    pid_t child = task.child;
    task_stop(&task);
    assert_int_equal(task.state, TASK_IDLE);
    assert_int_equal(kill(child, 0), -1);
}

TEST(work_that_is_killed_has_failed)
{
    struct task task = {};
    task_start(&task, begin_and_hang, "");
    kill(task.child, SIGKILL);
    finish(&task);
    assert_int_equal(task.state, TASK_FAILED);
    task_stop(&task);
}

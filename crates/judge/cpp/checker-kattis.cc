
// The arguments are the input, the answer and a folder for messages. The output comes on stdin.
int main(int count, char** arguments) {
    if (count < 4) return 1;
    string fault = fault_of_output(arguments[1], cin);
    ofstream(string(arguments[3]) + "/judgemessage.txt") << fault << endl;
    return fault.empty() ? 42 : 43;
}

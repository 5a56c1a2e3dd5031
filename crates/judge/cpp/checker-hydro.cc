
// The arguments are the input, the answer and the output, as for a checker of the type `hustoj`.
int main(int count, char** arguments) {
    if (count < 4) return 2;
    ifstream printed(arguments[3], ios::binary);
    string fault = fault_of_output(arguments[1], printed);
    cout << fault << endl;
    return !fault.empty();
}
